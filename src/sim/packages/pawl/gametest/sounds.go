package gametest

import (
	"pawl/scene"
	"pawl/sound"
)

// played fills in all but the strings of one of this step's Effects.
func played(index int, e *sound.Effect) (file, bus string, ok bool)

func (p *Player) listen() {
	var e sound.Effect
	for i := 0; ; i++ {
		file, bus, ok := played(i, &e)
		if !ok {
			return
		}
		e.Sound, e.Bus = file, bus
		p.Sounds = append(p.Sounds, e)
	}
}

// Played counts the times that a file has been played.
func (p *Player) Played(file string) int {
	return p.count(func(e sound.Effect) bool { return e.Sound == file })
}

// PlayedSynth counts the times that a Synth has been played.
func (p *Player) PlayedSynth(synth sound.Synth) int {
	return p.count(func(e sound.Effect) bool { return e.Synth == synth })
}

func (p *Player) count(matches func(sound.Effect) bool) (n int) {
	for _, e := range p.Sounds {
		if matches(e) {
			n++
		}
	}
	return n
}

// Speakers returns the Scene's Speakers, in order, with those in Groups.
func (p *Player) Speakers() []scene.Speaker { return appendSpeakers(nil, p.Scene.Nodes) }

func appendSpeakers(speakers []scene.Speaker, nodes []scene.Node) []scene.Speaker {
	for _, node := range nodes {
		switch n := node.(type) {
		case scene.Speaker:
			speakers = append(speakers, n)
		case scene.Group:
			speakers = appendSpeakers(speakers, n.Children)
		case *scene.Speaker:
			if n != nil {
				speakers = append(speakers, *n)
			}
		case *scene.Group:
			if n != nil {
				speakers = appendSpeakers(speakers, n.Children)
			}
		}
	}
	return speakers
}
