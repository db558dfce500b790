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
		{"orchard", "The Moon Orchid", "Learn the trade in the duke's garden, one trick at a time."},
		{"courtyard", "The Keep", "Every door leads to the crown. Watch the rounds, and choose your own way."},
		{"ferry", "The Night Ferry", "Cross the river behind the ferryman's back, or brave the bridge."},
		{"crypt", "The Lamplighter", "Every passage is lit. Make your own dark, and be gone before he mends it."},
		{"lodge", "Hounds in the Snow", "The boards creak, the gravel crunches, and the hounds have your scent."},
		{"palace", "The Captain's Key", "Four keys, two ways into the treasury, and a captain with a bell."},
	}
}
