package sound

// The background, which is quieter than anything that matters.
var (
	Flame = effect("flame", 0.9, -39, func(t *take) {
		t.blow(0, 0.9, 0.12, air{t.about(220, 0.3), t.about(320, 0.3), 0.7, 0.5})
		t.crackle(0.4*t.dice.Float64(), 0.4, 0.6, 2800, 5)
	})
	Wind = effect("wind", 4, -39, func(t *take) {
		t.blow(0, 4, 1, air{t.about(260, 0.2), t.about(520, 0.3), 1, 0.4})
		t.blow(0.6, 3.4, 0.4, air{t.about(650, 0.2), t.about(950, 0.2), 10, 0.4})
	})
	Crickets = effect("crickets", 1.8, -45, func(t *take) {
		hz := t.about(4300, 0.08)
		for chirp := range 4 {
			for stroke := range 4 {
				t.blow(0.42*float64(chirp)+0.028*float64(stroke), 0.026, 1, air{hz, hz, 25, 0.4})
			}
		}
	})
	Waves = effect("waves", 2.6, -38, func(t *take) {
		t.blow(0, 1.5, 1, air{320, t.about(900, 0.2), 0.7, 0.55})
		t.blow(0.7, 1.9, 0.4, air{2600, 1400, 0.6, 0.2})
		t.jingle(0.8, 1.2, 0.7, 620, 0.05, 14)
	})
	Drip = effect("drip", 0.7, -39, func(t *take) {
		for _, at := range []float64{0, t.about(0.4, 0.3)} {
			hz := t.about(950, 0.2)
			t.blow(at, 0.05, 1-at, air{hz, 1.9 * hz, 25, 0.1})
		}
	})
)
