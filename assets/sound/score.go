package sound

// The piece is in six-eight and in the Dorian mode on D, over open fifths.
const (
	quaver        = Rate / 4 // in samples
	quaversPerBar = 6
	barsPerStrain = 8
)

// strain is eight bars: the root of each, and the tunes that go over them.
type strain struct{ roots, air, counter, dance string }

// As in an estampie, the first strain comes with an open ending and with a closed one.
var (
	open = strain{
		roots:   "D3 D3 C3 C3 D3 F3 A2 A2",
		air:     "A4 - - D5 - E5 | F5 - E5 D5 - - | E5 - - G5 - E5 | C5 - - - - . | D5 - E5 F5 - G5 | A5 - G5 F5 - D5 | E5 - D5 C5 - D5 | E5 - - - - .",
		counter: "A3 - - - - - | D4 - - F4 - - | E4 - - - - - | . . . . . . | F4 - - D4 - - | C4 - - - - - | E4 - - - - - | . . . . . .",
		dance:   "D4 A4 A4 A4 G4 A4 | D5 - A4 F4 G4 A4 | G4 C5 C5 C5 B4 C5 | G4 - E4 C4 D4 E4 | D4 A4 A4 A4 G4 A4 | C5 - A4 F4 G4 A4 | E4 A4 B4 C5 B4 G4 | A4 - - E4 - .",
	}
	closed = strain{
		roots:   "D3 D3 C3 C3 F3 G2 A2 D3",
		air:     "A4 - - D5 - E5 | F5 - E5 D5 - - | E5 - - G5 - E5 | C5 - - - - . | A4 - C5 F5 - E5 | D5 - - B4 - G4 | A4 - E5 C5 - B4 | D5 - - - - .",
		counter: "A3 - - - - - | D4 - - F4 - - | E4 - - - - - | . . . . . . | C4 - - - - - | D4 - - - - - | E4 - - C4 - - | D4 - - - - -",
		dance:   "D4 A4 A4 A4 G4 A4 | D5 - A4 F4 G4 A4 | G4 C5 C5 C5 B4 C5 | G4 - E4 C4 D4 E4 | F4 A4 C5 F5 E5 C5 | D5 B4 G4 D5 B4 G4 | A4 B4 C5 E5 C5 B4 | D5 - - D4 - .",
	}
	high = strain{
		roots:   "F3 F3 C3 C3 G2 G2 A2 A2",
		air:     "A5 - - A5 - G5 | F5 - G5 A5 - - | G5 - - E5 - F5 | G5 - - - - . | B4 - D5 G5 - F5 | E5 - D5 B4 - G4 | A4 - B4 C5 - D5 | E5 - - - - .",
		counter: "F4 - - - - - | A4 - - F4 - - | G4 - - - - - | E4 - - - - - | D4 - - - - - | . . . D4 - - | C4 - - - - - | A3 - - - - -",
		dance:   "F5 - C5 F5 - C5 | A4 C5 D5 C5 A4 F4 | E5 - C5 E5 - C5 | G4 C5 D5 C5 G4 E4 | D5 - B4 D5 - B4 | G4 A4 B4 D5 C5 B4 | A4 C5 E5 A4 C5 E5 | E5 D5 C5 B4 A4 G4",
	}
	// The recorder rests in the dark strain, which borrows a flat sixth.
	dark = strain{
		roots:   "D3 D3 Bb2 Bb2 G2 G2 A2 A2",
		counter: "D4 - - - - - | . . . F4 - - | F4 - - - - - | D4 - - - - - | D4 - - - - - | Bb3 - - - - - | A3 - - - - - | . . . . . .",
		dance:   "D4 . D4 F4 . D4 | A4 - - . . . | D4 . D4 F4 . D4 | Bb4 - - . . . | G4 . G4 Bb4 . G4 | D5 - - Bb4 A4 G4 | A4 . A4 E5 . A4 | E5 D5 C5 A4 G4 E4",
	}
	form = []strain{open, closed, high, closed, dark}
)

// part is what one player does throughout. He has either a tune or figures.
type part struct {
	layer      Layer
	on         *instrument
	level, pan float64
	tune       func(strain) string
	// figures take turns, a bar each. They are written on D, and follow the roots unless fixed.
	figures []string
	fixed   bool
	brisk   bool // the figures are in semiquavers
}

var parts = []part{
	{layer: Calm, on: harp, level: -33, pan: -0.2, figures: []string{"D3 . A3 D4 . .", "D3 . A3 E4 . A4"}},
	{layer: Calm, on: recorder, level: -35, pan: 0.25, tune: func(s strain) string { return s.air }},

	{layer: Suspicious, on: vielle, level: -33, pan: -0.15, figures: []string{"D3 - - - - -"}},
	{layer: Suspicious, on: drum, level: -29, figures: []string{"D2 D2 . . . ."}, fixed: true},
	{layer: Suspicious, on: psaltery, level: -35, pan: 0.5, figures: []string{". . . A4 . .", ". . . A4 Bb4 A4"}},

	{layer: Search, on: lute, level: -29, pan: -0.45, figures: []string{"D3 D3 A3 D3 D4 A3", "D3 D3 A3 D3 A3 D3"}},
	{layer: Search, on: vielle, level: -31, pan: 0.4, tune: func(s strain) string { return s.counter }},
	{layer: Search, on: drum, level: -31, pan: 0.15, figures: []string{". . . A2 . D3", ". . D3 A2 . D3"}, fixed: true},

	{layer: Chase, on: shawm, level: -27, pan: 0.15, tune: func(s strain) string { return s.dance }},
	{layer: Chase, on: drum, level: -25, pan: -0.15, fixed: true, brisk: true, figures: []string{
		"D2 . A2 A2 A2 . D2 . A2 . A2 .", "D2 . A2 A2 A2 . D2 . A2 A2 D3 D3",
	}},
	{layer: Chase, on: tambourine, level: -34, pan: 0.55, figures: []string{"D4 . E4 D4 E4 F4"}, fixed: true},
}
