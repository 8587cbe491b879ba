/* ft-app-pch.h: precompiled, as parsing these takes longer than compiling most of our files. */
#include <adwaita.h>
#include <math.h>
