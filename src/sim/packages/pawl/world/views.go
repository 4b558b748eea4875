package world

import (
	"pawl/scene"
	"pawl/vec"
)

// A RenderTarget makes the cameras that DrawsTo its entity draw a picture instead of the window.
type RenderTarget struct {
	// Image names the picture for Sprites and Materials, such as "view:mirror".
	Image string
	// Size is in pixels; 512 a side if omitted.
	Size vec.V2
}

// placeCamera takes a camera from its entity's space, where it looks along -Z, to the world's.
func placeCamera(e Entity, c scene.Camera) scene.Camera {
	if c.Eye == c.Target {
		c.Target.Z--
	}
	if c.Up == (vec.V3{}) {
		c.Up.Y = 1
	}
	g := Locate(e)
	c.Eye, c.Target = g.Pos.Add(g.Rot.Rotate(c.Eye)), g.Pos.Add(g.Rot.Rotate(c.Target))
	c.Up = g.Rot.Rotate(c.Up)
	return c
}

// addViews gives the Scene a View for each DrawsTo. A camera with none is then the Scene's own.
func addViews(s *scene.Scene) {
	given := len(s.Views)
	s.Views = s.Views[:given:given]
	var spare Entity
	for e, camera := range All[scene.Camera](Without[Hidden]()) {
		targets := Targets[DrawsTo](e)
		if len(targets) == 0 && spare == 0 {
			spare = e
		}
		for _, target := range targets {
			view := scene.View{Camera: placeCamera(e, *camera), Area: Relation[DrawsTo](e, target).Area}
			if picture := Get[RenderTarget](target); picture != nil {
				view.Image, view.Size = picture.Image, picture.Size
			}
			s.Views = append(s.Views, view)
		}
	}
	if len(s.Views) > given && spare != 0 && s.Camera == (scene.Camera{}) {
		s.Camera = placeCamera(spare, *Get[scene.Camera](spare))
	}
}
