package world

// An origin says which entity of which file this one was made from, so that an edit can find it.
type origin struct {
	file, node uint64
	root       Entity
}

// Load spawns a prefab or a scene, named by its path under assets/ or by its UUID, and returns its
// root. The components replace those of the same types on the root.
func Load(path string, components ...any) Entity

func loadScene(origins any)
func renewPrefabs()
