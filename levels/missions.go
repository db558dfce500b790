package levels

// Mission is a shipped level, as the menus present it.
type Mission struct {
	Name  string // for [Open]
	Title string
	Idea  string // one line
}

// Missions returns the shipped levels in the order of play.
func Missions() []Mission {
	return []Mission{
		{"courtyard", "The Keep", "Every door leads to the crown. Watch the rounds, and choose your own way."},
		{"ferry", "The Night Ferry", "Cross the river behind the ferryman's back, or brave the bridge."},
	}
}
