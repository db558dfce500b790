package sound

// Guards' voices, which have no words.
var (
	Huh = effect("huh", 0.4, -20, func(t *take) {
		t.utter(0, t.about(0.33, 0.12), 1, syllable{[3]float64{112, 118, 190}, uh, vowel{520, 1350, 2400}, 0.18, 0.1})
	})
	Shout = effect("shout", 0.6, -14, func(t *take) {
		mouth := [][2]vowel{{eh, ee}, {oh, ee}, {ah, oh}}[t.dice.IntN(3)]
		t.utter(0, t.about(0.5, 0.12), 1, syllable{[3]float64{190, 275, 185}, mouth[0], mouth[1], 0.1, 0.45})
	})
	Grumble = effect("grumble", 0.85, -24, func(t *take) {
		t.utter(0, 0.2, 0.8, syllable{[3]float64{108, 120, 110}, mm, uh, 0.2, 0.3})
		t.utter(0.21, t.about(0.14, 0.2), 0.7, syllable{[3]float64{112, 104, 98}, oh, mm, 0, 0.3})
		t.utter(0.39, 0.42, 0.8, syllable{[3]float64{106, 92, 72}, uh, mm, 0, 0.6})
	})
	Remark = effect("remark", 0.65, -21, func(t *take) {
		mouths, at, hz := []vowel{ah, eh, oh, uh, ee}, 0.0, 155.0
		for range 3 {
			length := t.about(0.16, 0.25)
			t.utter(at, length, 1, syllable{[3]float64{hz, t.about(hz, 0.15), hz * 0.9}, mouths[t.dice.IntN(5)], mouths[t.dice.IntN(5)], 0, 0.25})
			at, hz = at+length+0.01, hz*0.92
		}
	})
	Grunt = effect("grunt", 0.3, -19, func(t *take) {
		t.utter(0.02, t.about(0.22, 0.15), 1, syllable{[3]float64{200, 165, 105}, ah, uh, 0, 0.7})
	})
)

// Hounds' voices.
var (
	Bark = effect("bark", 0.5, -14, func(t *take) {
		for _, at := range []float64{0, t.about(0.25, 0.12)} {
			t.utter(at, 0.16, 1, syllable{[3]float64{330, 440, 220}, vowel{880, 1500, 2800}, oo, 0, 1})
			t.blow(at, 0.1, 0.12, air{1100, 500, 1, 0.1})
		}
	})
	Growl = effect("growl", 0.55, -21, func(t *take) {
		t.utter(0, 0.52, 1, syllable{[3]float64{62, 78, 70}, oo, uh, 0, 1})
	})
	Sniff = effect("sniff", 0.45, -27, func(t *take) {
		for breath := range 3 {
			t.blow(0.12*float64(breath), t.about(0.11, 0.2), 1, air{1800, t.about(3600, 0.2), 2, 0.55})
		}
	})
	Yelp = effect("yelp", 0.25, -20, func(t *take) {
		t.utter(0, 0.2, 1, syllable{[3]float64{470, 540, 380}, vowel{1000, 2100, 3200}, eh, 0, 0.15})
	})
)

// The town's voices.
var (
	Yowl = effect("yowl", 0.85, -21, func(t *take) {
		wide := vowel{1050, 1900, 3300}
		t.utter(0, 0.3, 0.7, syllable{[3]float64{480, 590, 680}, vowel{520, 2500, 3400}, wide, 0, 0.1})
		t.utter(0.2, t.about(0.55, 0.1), 1, syllable{[3]float64{670, 640, 420}, wide, vowel{560, 1050, 3000}, 0, 0.25})
	})
	Cry = effect("cry", 1, -16, func(t *take) {
		t.utter(0, 0.24, 0.9, syllable{[3]float64{270, 310, 290}, oh, oh, 0.2, 0.3})
		t.utter(0.32, t.about(0.5, 0.1), 1, syllable{[3]float64{320, 390, 270}, ee, ee, 0.15, 0.35})
		t.blow(0.8, 0.16, 0.05, air{4200, 3600, 1, 0.3})
	})
)
