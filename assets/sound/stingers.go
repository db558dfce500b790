package sound

// Stingers, which mark a turn in the music.
var (
	Noticed = tuned("noticed", 1.6, -25, func(t *take) {
		t.perform(psaltery, 1, 0.11, "A4 Bb4")
		t.perform(vielle, 0.5, 0.2, "A3 - - -")
	})
	Spotted = tuned("spotted", 1.5, -16, func(t *take) {
		t.perform(drum, 1.2, 0.09, "D2 A2 D2")
		t.perform(tambourine, 1, 0.09, ". . D4")
		t.perform(shawm, 0.8, 0.09, "A4 D5 Eb5 - - - - -")
		t.perform(shawm, 0.7, 0.09, "D4 . A4 - - - - -")
	})
	AllClear = tuned("all clear", 2.6, -26, func(t *take) { t.perform(harp, 1, 0.13, "A5 E5 D5 A4 . D4") })
)

// The turns of a mission.
var (
	Loot = tuned("loot", 2.2, -17, func(t *take) {
		t.jingle(0, 0.45, 0.3, 3900, 0.3, 22)
		t.perform(psaltery, 1, 0.07, ". D4 A4 D5 F#5 A5 D6")
	})
	Win = tuned("win", 4, -16, func(t *take) {
		t.perform(recorder, 1.2, 0.16, "A4 D5 E5 F5 - G5 A5 - - G5 E5 C#5 D5 - - - - - - -")
		t.perform(shawm, 0.4, 0.16, "D4 - - D4 - - F4 - - E4 - G#4 A4 - - - - - - -")
		t.perform(harp, 0.9, 0.16, "D3 . A3 F3 . . C4 . . A2 . . D3 A3 F#4 D5")
		t.perform(drum, 0.6, 0.16, "D2 . . . . A2 D2 . . A2 A2 A2 D2")
	})
	Lose = tuned("lose", 4, -17, func(t *take) {
		t.perform(vielle, 1, 0.36, "A4 F4 Eb4 - D4 - - -")
		t.perform(vielle, 0.8, 0.36, "D3 - C3 - D3 - - -")
		t.perform(drum, 0.8, 0.36, "D2 . . . D2")
		t.strike(1.44, 0.25, hertz(d4-12), 3, bronze)
	})
)

// The menus.
var (
	MenuMove = effect("menu move", 0.15, -30, func(t *take) {
		t.knock(0, 1, 620, 0.06, timber)
		t.blow(0, 0.06, 0.1, air{3000, 2000, 0.8, 0.2})
	})
	MenuConfirm = tuned("menu confirm", 0.8, -23, func(t *take) { t.perform(lute, 1, 0.06, "A4 D5") })
	MenuBack    = tuned("menu back", 0.8, -26, func(t *take) { t.perform(lute, 1, 0.06, "D4 A3") })
)
