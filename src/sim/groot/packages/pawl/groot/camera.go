package groot

import (
	"math"

	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

// A Window is the size that config.ron gives. Like both cameras, it is on the scene's root.
type Window vec.V2

func only[T any]() *T {
	for _, own := range world.All[T]() {
		return own
	}
	return new(T)
}

func flatCamera() *scene.Camera2D { return only[scene.Camera2D]() }

// SetCameraPosition(x, y, z) moves both cameras.
func SetCameraPosition(a ...any) {
	at := arguments(a).vector(0)
	only[scene.Camera]().Eye = at
	flatCamera().Pos = vec.V3{X: at.X, Y: at.Y}
}

// GetCameraPosition returns where the 3D camera is.
func GetCameraPosition(...any) []float64 { return slice(only[scene.Camera]().Eye) }

// SetCameraTarget(x, y, z) aims the 3D camera.
func SetCameraTarget(a ...any) { only[scene.Camera]().Target = arguments(a).vector(0) }

// SetCameraFov(degrees) sets the 3D camera's vertical field of view.
func SetCameraFov(a ...any) { only[scene.Camera]().FovY = arguments(a).numberOr(0, 60) * degree }

// SetCameraViewport(w, h) sets the 2D camera's height. Its width follows the window's shape.
func SetCameraViewport(a ...any) { flatCamera().Height = arguments(a).numberOr(1, 12) }

const degree = math.Pi / 180
