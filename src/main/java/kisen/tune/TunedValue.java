package kisen.tune;

/**
 * What is known of one parameter.
 *
 * @param low with {@code high}, an interval that is 95 % likely to hold the best value
 * @param matters the chance that being a quarter of the range off costs 1 Elo or more
 */
public record TunedValue(double value, double low, double high, double matters) {}
