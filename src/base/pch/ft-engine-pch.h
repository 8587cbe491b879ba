/* ft-engine-pch.h: precompiled, as parsing these takes longer than compiling most of our files. */
#include <gio/gio.h>
#include <math.h>
