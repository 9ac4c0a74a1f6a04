#!/bin/sh
exec ./engine
