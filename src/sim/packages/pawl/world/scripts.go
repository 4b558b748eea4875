package world

// A Script is a component that gives an entity a file of its own to run. The file's variables belong
// to the entity. It may declare OnStart(), OnUpdate(dt float64), OnMessage(message any),
// OnCollision(c physics.Collision), OnCollisionEnd(c physics.Collision) and OnDestroy().
type Script struct {
	// Path is under assets/, as in "scripts/bird.gos".
	Path      string
	variables any
}

var self Entity

func runScripts(dt float64, self *Entity)
func endScript(e Entity, self *Entity)
func renewScripts(self *Entity)
func dropLostScripts(self *Entity)
func send(e Entity, message any, self *Entity) bool

// Self returns the entity whose script is running, or 0.
func Self() Entity { return self }

// Send calls OnMessage in an entity's script at once, and reports whether there was one.
func Send(e Entity, message any) bool { return send(e, message, &self) }
