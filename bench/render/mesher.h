#pragma once

// Prints how long a 64³ chunk of voxels takes to mesh.
void measure_mesher(void);
