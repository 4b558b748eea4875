package world

import "slices"

// A node is a system or a tag. The plan is a tree of them, whose branches are the repeating tags.
type node struct {
	SystemTag
	run        func(dt float64)
	within     []*node // every tag that it belongs to, however indirectly
	group      *node   // the innermost repeating one, or the root
	members    []*node
	waitsFor   []*node // among the members of its group
	conditions []func() bool
}

func quote(name string) string { return `"` + name + `"` }

func chain(nodes []*node, word string) (text string) {
	for _, n := range nodes {
		text += quote(n.Name) + word
	}
	return text + quote(nodes[0].Name)
}

func find(name string) *node {
	for _, n := range setup.nodes {
		if n.Name == name {
			return n
		}
	}
	return nil
}

func declare(n *node) *node {
	if n.Name == "" {
		panic("world: a system or tag needs a Name")
	}
	if find(n.Name) != nil {
		panic("world: there is already a system or tag named " + quote(n.Name))
	}
	setup.nodes = append(setup.nodes, n)
	return n
}

func (n *node) repeats() bool { return n.While != nil || n.Every > 0 }

func (n *node) gatherTags(path []*node) {
	for _, name := range path[len(path)-1].Tags {
		tag := find(name)
		if tag == nil {
			tag = declare(&node{SystemTag: SystemTag{Name: name}})
		}
		if tag.run != nil {
			panic("world: " + quote(name) + " is a system, so it cannot be one of the Tags of " + quote(n.Name))
		}
		if at := slices.Index(path, tag); at >= 0 {
			panic("world: a tag is inside itself: " + chain(path[at:], " is in "))
		}
		if !slices.Contains(n.within, tag) {
			n.within = append(n.within, tag)
			n.gatherTags(append(path, tag))
		}
	}
}

func (n *node) joinGroup(root *node) {
	n.group = root
	for _, tag := range n.within {
		switch {
		case !tag.repeats() || slices.Contains(n.group.within, tag):
		case n.group == root || slices.Contains(tag.within, n.group):
			n.group = tag
		default:
			panic("world: " + quote(n.Name) + " is in two repeating tags, " + quote(n.group.Name) + " and " +
				quote(tag.Name) + "; put one inside the other")
		}
	}
	for _, tag := range append(n.within, n) {
		if tag.If != nil && tag != n.group && !slices.Contains(n.group.within, tag) {
			n.conditions = append(n.conditions, tag.If)
		}
	}
	// A plain tag with nothing in it keeps a place, so that an order stated through it still holds.
	if n.run != nil || n.repeats() || len(n.parts()) == 1 {
		n.group.members = append(n.group.members, n)
	}
}

// parts returns the node, and all that is inside it.
func (n *node) parts() []*node {
	parts := []*node{n}
	for _, other := range setup.nodes {
		if slices.Contains(other.within, n) {
			parts = append(parts, other)
		}
	}
	return parts
}

// order puts one node before another, in the innermost group that holds them both.
func order(first, second *node) {
	for a := first; a.group != nil; a = a.group {
		for b := second; b.group != nil; b = b.group {
			if a.group == b.group && (a != b || first == second) {
				b.waitsFor = append(b.waitsFor, a)
				return
			}
		}
	}
}

func (n *node) orderAgainst(names []string, before bool) {
	for _, name := range names {
		other := find(name)
		if other == nil {
			panic("world: " + quote(n.Name) + " is ordered against " + quote(name) + ", which is no system or tag")
		}
		for _, a := range n.parts() {
			for _, b := range other.parts() {
				if before {
					order(a, b)
				} else {
					order(b, a)
				}
			}
		}
	}
}

func (n *node) blocker(waiting []*node) *node {
	for _, other := range n.waitsFor {
		if slices.Contains(waiting, other) {
			return other
		}
	}
	return nil
}

func sortMembers(group *node) {
	waiting := group.members
	group.members = nil
	for len(waiting) > 0 {
		at := slices.IndexFunc(waiting, func(n *node) bool { return n.blocker(waiting) == nil })
		if at < 0 {
			var path []*node
			n := waiting[0]
			for ; !slices.Contains(path, n); n = n.blocker(waiting) {
				path = append(path, n)
			}
			panic("world: the order of systems has a cycle: " + chain(path[slices.Index(path, n):], " runs after "))
		}
		if n := waiting[at]; n.run != nil || n.repeats() {
			sortMembers(n)
			group.members = append(group.members, n)
		}
		waiting = slices.Delete(waiting, at, at+1)
	}
}

func plan() *node {
	root := &node{}
	for i := 0; i < len(setup.nodes); i++ {
		setup.nodes[i].gatherTags([]*node{setup.nodes[i]})
	}
	// A repeating tag takes its turn where its first system would have.
	var placed []*node
	for _, n := range setup.nodes {
		for _, next := range append(n.within, n) {
			if (n.run != nil || len(n.parts()) == 1) && !slices.Contains(placed, next) {
				placed = append(placed, next)
				next.joinGroup(root)
			}
		}
	}
	for _, n := range setup.nodes {
		n.orderAgainst(n.Before, true)
		n.orderAgainst(n.After, false)
	}
	sortMembers(root)
	return root
}
