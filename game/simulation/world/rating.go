package world

// Record is what the thief has done since he set out.
type Record struct {
	Began, Ended int64 // Ended follows the clock until he has won or lost
	Spotted      int   // times that a guard became sure of him
	Blows        int   // that he landed
	Takedowns    int
}

// Rating judges a run.
type Rating struct {
	Unseen    bool // no guard became sure of him
	Harmless  bool // he stabbed nobody, and knocked nobody out
	Ticks     int64
	Valuables int `json:",omitempty"` // that he took
}

// Rating judges the run so far.
func (w *World) Rating() Rating {
	r := &w.Thief.Record
	valuables, _ := w.Valuables()
	return Rating{Unseen: r.Spotted == 0, Harmless: r.Blows+r.Takedowns == 0, Ticks: r.Ended - r.Began, Valuables: valuables}
}

// NoteSpotted records that a guard has become sure of the thief.
func (t *Thief) NoteSpotted() {
	if t.w.ThiefAbout() {
		t.Record.Spotted++
	}
}
