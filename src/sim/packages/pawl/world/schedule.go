package world

// A System is work that is done in every step, after the game's own Step.
type System struct {
	// Name must differ from that of every other system and tag.
	Name string
	// Run is given the step's length in seconds, or that of the fixed tag that it is in.
	Run func(dt float64)
	// Tags names the tags that it belongs to. One that nothing declares just gathers systems.
	Tags []string
	// Before and After name systems or tags. Otherwise systems run in the order they were added.
	Before, After []string
	// If, unless nil, is asked each time whether to run.
	If func() bool
}

// A SystemTag gives an order, a condition or a repetition to all the systems that belong to it.
type SystemTag struct {
	// Name is what Tags, Before and After call it.
	Name string
	// Tags names the tags that it belongs to in turn. Repeating tags nest this way.
	Tags []string
	// Before and After name systems or tags.
	Before, After []string
	// If, unless nil, is asked before each of its systems, or before each pass if it repeats.
	If func() bool
	// While, unless nil, makes its systems a group that runs again as long as While returns true.
	While func() bool
	// Every, unless 0, makes them a group that runs once for each such span of game time, in seconds.
	Every float64
}

// The built-in names.
const (
	// Fixed is a tag whose systems run 30 times a second, unless a game declares it otherwise.
	Fixed = "fixed"
	// Scripts is the system that updates entity scripts. It is the first.
	Scripts = "scripts"
	// Transforms is the system that brings every Global up to date. It is the last.
	Transforms = "transforms"
)

// The time that each tag with Every has yet to run for.
var owed = map[string]float64{}

// AddSystem declares a system. It belongs in Init.
func AddSystem(s System) {
	mustBeStarting("a system")
	if s.Run == nil {
		panic("world: the system " + quote(s.Name) + " has no Run")
	}
	declare(&node{SystemTag: SystemTag{Name: s.Name, Tags: s.Tags, Before: s.Before, After: s.After, If: s.If}, run: s.Run})
}

// AddTag declares a tag. It belongs in Init.
func AddTag(t SystemTag) {
	mustBeStarting("a tag")
	if !(t.Every >= 0) || t.Every > 0 && t.While != nil {
		panic("world: the tag " + quote(t.Name) + " needs either While or a positive Every")
	}
	declare(&node{SystemTag: t})
}

// Times returns a While that makes a tag run n times over.
func Times(n int) func() bool {
	done := 0
	return func() bool {
		if done++; done > n {
			done = 0
		}
		return done > 0
	}
}

func (n *node) allowed() bool {
	for _, condition := range n.conditions {
		if !condition() {
			return false
		}
	}
	return true
}

func (n *node) due() bool {
	if n.While != nil {
		return n.While()
	}
	// Rounding must not make four steps of 1/120 fall short of 1/30.
	if owed[n.Name] < n.Every*(1-1e-9) {
		return false
	}
	owed[n.Name] -= n.Every
	return true
}

// lap ends the timing of a system, if an editor is watching, and begins another.
func lap(system string)

func runMembers(group *node, dt float64) {
	for _, n := range group.members {
		switch {
		case n.run != nil:
			if n.allowed() {
				lap("")
				postpone()
				n.run(dt)
				resume()
				lap(n.Name)
			}
		case n.Every > 0:
			owed[n.Name] += dt
			for n.due() {
				if n.allowed() {
					runMembers(n, n.Every)
				}
			}
		default:
			for n.allowed() && n.due() {
				runMembers(n, dt)
			}
		}
	}
}
