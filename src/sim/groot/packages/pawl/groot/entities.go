package groot

import (
	"fmt"
	"strings"

	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

// An Identity is the number by which scripts know an entity. 0 stands for one not yet given.
type Identity struct{ ID int }

// A sighting is where a scripted entity was when the step began.
type sighting struct {
	tag string
	at  vec.V3
}

type retitling struct{ tag, text string }

type spawning struct {
	path, tag string
	at        vec.V3
	isScript  bool
}

var (
	isGameOver bool
	lastID     = 19999
	sightings  []sighting
	positions  = map[int]vec.V3{}

	// What waits until every script has run.
	retitlings []retitling
	despawns   []string
	spawnings  []spawning
)

func findFile(path string, isScript bool) string

func init() {
	world.AddSystem(world.System{Name: "groot look", Run: look, Before: []string{world.Scripts}})
	world.AddSystem(world.System{Name: "groot settle", Run: settle, After: []string{world.Scripts}})
}

func identify(e world.Entity) int {
	identity := world.Get[Identity](e)
	if identity == nil {
		return 0
	}
	if identity.ID == 0 {
		lastID++
		identity.ID = lastID
	}
	return identity.ID
}

func look(float64) {
	sightings = sightings[:0]
	clear(positions)
	world.Each2(func(e world.Entity, place *world.Global, tag *world.Tag) {
		positions[identify(e)] = place.Pos
		if tag != nil {
			sightings = append(sightings, sighting{string(*tag), place.Pos})
		}
	}, world.With[world.Script](), world.Optional[world.Tag]())
}

func settle(float64) {
	for _, r := range retitlings {
		world.Each2(func(_ world.Entity, tag *world.Tag, label *scene.Text) {
			if string(*tag) == r.tag {
				label.Text = r.text
			}
		})
	}
	for _, wanted := range despawns {
		for e, tag := range world.All[world.Tag](world.With[world.Script]()) {
			if string(*tag) == wanted {
				world.Destroy(e)
			}
		}
	}
	for _, s := range spawnings {
		s.perform()
	}
	retitlings, despawns, spawnings = retitlings[:0], despawns[:0], spawnings[:0]
}

func (s spawning) perform() {
	var e world.Entity
	switch path := findFile(s.path, s.isScript); {
	case path == "":
		if isNews(s.path) {
			Warn("there is no file", s.path, "to spawn")
		}
		return
	case s.isScript:
		e = world.Spawn(world.Script{Path: path}, world.Transform{}, Identity{})
	default:
		e = world.Load(path)
	}
	world.Get[world.Transform](e).Pos = s.at
	if world.Has[world.Script](e) {
		identify(e)
		world.Add(e, world.Tag(s.tag))
	}
}

// SetGameOver(b) sets a flag that all scripts share. It pauses nothing.
func SetGameOver(a ...any) { isGameOver = len(a) > 0 && a[0] == true }

// IsGameOver returns that flag.
func IsGameOver(...any) bool { return isGameOver }

func positionOf(a arguments, i int) vec.V3 { return positions[int(a.number(i))] }

// GetEntityPosition(id) returns where a scripted entity began this step, or the origin.
func GetEntityPosition(a ...any) []float64 { return slice(positionOf(a, 0)) }

// GetDistance(id1, id2) is the distance between two such positions.
func GetDistance(a ...any) float64 { return positionOf(a, 0).Dist(positionOf(a, 1)) }

// GetTagPositions(tag) returns where the scripted entities with a tag began this step.
func GetTagPositions(a ...any) [][]float64 {
	found, tag := [][]float64{}, arguments(a).text(0)
	for _, s := range sightings {
		if s.tag == tag {
			found = append(found, slice(s.at))
		}
	}
	return found
}

// SetTextByTag(tag, s) changes every text with a tag.
func SetTextByTag(a ...any) {
	retitlings = append(retitlings, retitling{arguments(a).text(0), arguments(a).text(1)})
}

// DespawnByTag(tag) removes the scripted entities with a tag.
func DespawnByTag(a ...any) { despawns = append(despawns, arguments(a).text(0)) }

// SpawnPrefab(path, x, y, z, tag) adds an entity, which first updates in the next step.
func SpawnPrefab(a ...any) {
	given := arguments(a)
	spawnings = append(spawnings, spawning{given.text(0), given.text(4), given.vector(1), false})
}

// SpawnEntity(script, x, y, z, tag) adds an invisible entity. It may leave out z.
func SpawnEntity(a ...any) {
	given := arguments(a)
	spawnings = append(spawnings, spawning{given.text(0), given.text(3) + given.text(4), given.vector(1), true})
}

// SetScoreDisplay(score, best) rewrites each text that has "score" in it or in its tag.
func SetScoreDisplay(a ...any) {
	world.Each2(func(_ world.Entity, label *scene.Text, tag *world.Tag) {
		if words := label.Text; strings.Contains(strings.ToLower(words), "score") ||
			tag != nil && strings.Contains(strings.ToLower(string(*tag)), "score") {
			label.Text = fmt.Sprintf("Score: %d  Best: %d", int(arguments(a).number(0)), int(arguments(a).number(1)))
		}
	}, world.Optional[world.Tag]())
}

// SetPipePosition(i, x, gapY, gap) moves the i-th entity whose tag starts with "Pipe" to above the
// gap if i is even, and otherwise to below it.
func SetPipePosition(a ...any) {
	given := arguments(a)
	index, offset := int(given.number(0)), given.numberOr(3, 130)/2+200
	if index%2 != 0 {
		offset = -offset
	}
	world.Each2(func(_ world.Entity, tag *world.Tag, place *world.Transform) {
		if !strings.HasPrefix(strings.ToLower(string(*tag)), "pipe") {
			return
		}
		if index == 0 {
			place.Pos.X, place.Pos.Y = given.number(1), given.number(2)+offset
		}
		index--
	})
}
