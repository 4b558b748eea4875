// Elementary functions that give the same bits on every target, which those of the C library do
// not. They are also the bits that Go's package math gives on a current amd64 processor.
//
// The simulation may still use what IEEE 754 defines exactly: sqrt, fma, fmod, floor and the like.
#pragma once

#define REAL_PI 3.14159265358979323846

double real_sin(double x);
double real_cos(double x);
double real_tan(double x);
double real_asin(double x);
double real_acos(double x);
double real_atan(double x);
double real_atan2(double y, double x);

double real_exp(double x);
double real_exp2(double x);
double real_expm1(double x); // e^x - 1
double real_log(double x);
double real_log2(double x);
double real_log10(double x);
double real_log1p(double x); // log(1 + x)
double real_pow(double x, double y);
double real_cbrt(double x);
double real_hypot(double x, double y);

double real_sinh(double x);
double real_cosh(double x);
double real_tanh(double x);
double real_asinh(double x);
double real_acosh(double x);
double real_atanh(double x);
double real_gamma(double x);
double real_erf(double x);
double real_erfc(double x);
