package sound

// latch adds a small iron catch that lifts and falls.
func (t *take) latch(at, gain float64) {
	t.knock(at, gain*0.6, t.about(1500, 0.1), 0.05, iron)
	t.knock(at+t.about(0.055, 0.2), gain, t.about(1050, 0.1), 0.08, iron)
}

// Doors.
var (
	DoorOpen = effect("door open", 0.7, -23, func(t *take) {
		t.latch(0, 0.8)
		t.creak(0.1, t.about(0.48, 0.15), 0.5, t.about(430, 0.15), t.about(55, 0.3), t.about(230, 0.3))
		t.blow(0.1, 0.5, 0.08, air{250, 400, 0.7, 0.5})
	})
	DoorShut = effect("door shut", 0.55, -19, func(t *take) {
		t.creak(0, 0.08, 0.15, 430, 200, 120)
		t.thud(0.07, 0.9, 80, 0.2)
		t.knock(0.07, 1, t.about(118, 0.1), 0.32, timber)
		t.latch(0.09, 0.3)
	})
	DoorBar = effect("door bar", 0.6, -19, func(t *take) {
		t.blow(0, 0.2, 0.2, air{600, 1100, 2, 0.7})
		t.knock(0.17, 1, t.about(190, 0.1), 0.22, timber)
		t.strike(0.17, 0.3, 610, 0.25, iron)
		t.knock(t.about(0.27, 0.05), 0.45, 205, 0.16, timber)
	})
	DoorLocked = effect("door locked", 0.5, -22, func(t *take) {
		for tug := range 3 {
			at := t.about(0.015, 0.9) + 0.11*float64(tug)
			t.knock(at, 0.7, t.about(720, 0.08), 0.07, iron)
			t.strike(at+0.015, 0.6, 140, 0.12, timber)
		}
	})
	Batter = effect("batter", 0.5, -17, func(t *take) {
		t.thud(0, 1, 75, 0.22)
		t.knock(0, 1, t.about(135, 0.1), 0.3, timber)
		t.scatter(0.04, 0.12, 0.35, 3, func(at, gain float64) { t.knock(at, gain, t.about(650, 0.1), 0.07, iron) })
	})
	Smash = effect("smash", 0.9, -15, func(t *take) {
		t.thud(0, 1, 75, 0.3)
		t.crackle(0, 0.2, 0.7, 2000, 40)
		t.scatter(0, 0.55, 0.7, 9, func(at, gain float64) { t.knock(at, gain, t.about(330, 0.5), 0.14, timber) })
	})
	Unlock = effect("unlock", 0.65, -21, func(t *take) {
		t.jingle(0, 0.1, 0.3, 3300, 0.15, 4)
		t.blow(0.05, 0.16, 0.15, air{2800, 4200, 5, 0.6})
		t.latch(0.2, 0.5)
		t.knock(0.36, 1, t.about(470, 0.08), 0.16, iron)
		t.thud(0.36, 0.5, 140, 0.08)
	})
)

// What the thief finds and does.
var (
	Key    = effect("key", 0.7, -22, func(t *take) { t.jingle(0, 0.28, 1, 3000, 0.4, 9) })
	Pickup = effect("pickup", 0.35, -24, func(t *take) {
		t.rustle(0, 0.2, 0.3)
		t.knock(0.06, 0.6, t.about(950, 0.1), 0.06, rock)
		t.knock(0.13, 0.8, t.about(1350, 0.1), 0.08, rock)
	})
	EmptyPouch = effect("empty pouch", 0.3, -28, func(t *take) {
		t.rustle(0, 0.25, 0.2)
		t.thud(0, 1, 210, 0.05)
		t.thud(t.about(0.12, 0.1), 0.8, 170, 0.05)
	})
	Pant = effect("pant", 0.9, -29, func(t *take) {
		for _, at := range []float64{0, t.about(0.44, 0.1)} {
			t.utter(at, 0.22, 1, syllable{from: ah, to: uh, aspirate: 1})
			t.utter(at+0.25, 0.15, 0.4, syllable{from: eh, to: ee, aspirate: 1})
		}
	})
	Hide = effect("hide", 0.55, -27, func(t *take) {
		t.rustle(0, 0.45, 0.5)
		t.crackle(0.03, 0.3, 0.3, 3600, 14)
		t.thud(0.3, 0.8, 120, 0.1)
	})
	LampOut = effect("lamp out", 0.7, -25, func(t *take) {
		t.blow(0, 0.17, 1, air{t.about(950, 0.15), 280, 0.8, 0.2})
		t.blow(0.07, 0.6, 0.25, air{6200, 4200, 1.2, 0.1})
		t.crackle(0.1, 0.4, 0.2, 4800, 7)
	})
	LampLit = effect("lamp lit", 1, -24, func(t *take) {
		for _, at := range []float64{0, t.about(0.13, 0.15)} { // flint on steel
			t.knock(at, 0.7, 2500, 0.04, rock)
			t.blow(at, 0.06, 0.4, air{5000, 7000, 1.5, 0})
		}
		t.blow(0.2, 0.75, 0.7, air{170, 620, 0.7, 0.2})
		t.crackle(0.35, 0.55, 0.5, 2800, 12)
	})
)

// Machines.
var (
	Bell = tuned("bell", 3.6, -12, func(t *take) {
		for toll := range 3 {
			t.knock(0.55*float64(toll), 1, hertz(d4), 3.2, bronze)
		}
	})
	Winch = effect("winch", 0.4, -25, func(t *take) {
		t.knock(0, 0.8, t.about(690, 0.05), 0.07, iron)
		t.strike(0, 0.7, 170, 0.1, timber)
		t.creak(0.05, 0.28, 0.3, t.about(330, 0.1), 50, 95)
	})
	Moor = effect("moor", 1, -23, func(t *take) {
		t.thud(0, 1, 70, 0.25)
		t.knock(0, 0.7, t.about(105, 0.1), 0.35, timber)
		t.blow(0.05, 0.9, 0.2, air{1500, 600, 0.8, 0.2})
		t.jingle(0.15, 0.6, 0.1, 800, 0.05, 12) // drips
	})
)
