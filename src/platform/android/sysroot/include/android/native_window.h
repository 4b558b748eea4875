// Stands in for the NDK's header, which Debian lacks. Pawl only passes these along.
#pragma once

typedef struct ANativeWindow ANativeWindow;
typedef struct ARect ARect;
