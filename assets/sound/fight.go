package sound

// Blades and blows.
var (
	WindUp = effect("wind-up", 0.6, -22, func(t *take) {
		t.blow(0, 0.42, 0.5, air{t.about(2400, 0.1), 5600, 9, 0.75})
		t.blow(0, 0.4, 0.2, air{3500, 7000, 1.2, 0.7})
		t.jingle(0, 0.12, 0.3, 4000, 0.05, 8)
		t.strike(0.3, 0.25, t.about(1500, 0.08), 0.4, blade)
	})
	Swing = effect("swing", 0.3, -19, func(t *take) {
		t.blow(0, 0.26, 1, air{t.about(1300, 0.15), 250, 1.8, 0.25})
		t.blow(0, 0.18, 0.3, air{3800, 1400, 3, 0.3})
	})
	Stab = effect("stab", 0.2, -23, func(t *take) {
		t.blow(0, 0.15, 1, air{t.about(2700, 0.15), 900, 2, 0.3})
		t.rustle(0, 0.14, 0.2)
	})
	Hit = effect("hit", 0.35, -15, func(t *take) {
		t.thud(0, 1, t.about(115, 0.1), 0.2)
		t.blow(0, 0.09, 0.5, air{2200, 700, 0.8, 0})
		t.strike(0, 0.3, t.about(540, 0.2), 0.14, iron)
		t.jingle(0.02, 0.15, 0.12, 4000, 0.05, 9)
	})
	Parry = effect("parry", 0.9, -15, func(t *take) {
		t.knock(0, 1, t.about(880, 0.1), 0.9, blade)
		t.knock(0.004, 0.7, t.about(1270, 0.1), 0.6, blade)
		t.blow(0.01, 0.2, 0.25, air{6500, 3600, 4, 0.1})
	})
	Takedown = effect("takedown", 0.55, -18, func(t *take) {
		t.rustle(0, 0.3, 0.25)
		t.thud(0.03, 1, t.about(130, 0.1), 0.14)
		t.knock(0.03, 0.4, 310, 0.06, timber)
		t.utter(0.08, 0.36, 0.9, syllable{[3]float64{160, 125, 80}, uh, mm, 0, 0.6})
	})
	BodyDrop = effect("body drop", 0.7, -19, func(t *take) {
		second := t.about(0.17, 0.2)
		t.thud(0, 0.6, 100, 0.14)
		t.thud(second, 1, 78, 0.26)
		t.strike(second+0.03, 0.16, t.about(560, 0.2), 0.25, iron)
		t.jingle(second, 0.3, 0.12, 3800, 0.06, 20)
		t.rustle(0, 0.35, 0.08)
	})
	BodyDrag = effect("body drag", 0.6, -28, func(t *take) {
		t.blow(0, 0.58, 0.6, air{t.about(420, 0.2), 750, 0.7, 0.45})
		t.crackle(0.1, 0.35, 0.35, 2000, 24)
		t.jingle(0.15, 0.3, 0.2, 3800, 0.05, 6)
	})
)

// The crossbow.
var (
	Aim = effect("aim", 0.5, -23, func(t *take) {
		t.knock(0, 0.8, 1300, 0.05, iron)
		t.creak(0.04, 0.42, 0.5, t.about(640, 0.1), 45, 190)
	})
	Loose = effect("loose", 0.45, -16, func(t *take) {
		t.knock(0, 0.8, 340, 0.07, timber)
		t.pluck(0.005, 1.2, t.about(125, 0.08), 0.35, 0.9)
		t.blow(0.02, 0.3, 0.16, air{4200, 1700, 4, 0.15})
	})
	BoltStrike = effect("bolt strike", 0.4, -21, func(t *take) {
		t.knock(0, 1, t.about(420, 0.15), 0.09, timber)
		for quiver := 1.0; quiver < 9; quiver++ {
			t.strike(quiver*0.032, 0.4/quiver, 290, 0.04, timber)
		}
	})
	Reload = effect("reload", 0.5, -25, func(t *take) {
		for tooth := range 4 {
			t.knock(t.about(0.01, 0.9)+0.075*float64(tooth), 0.5, 1300+90*float64(tooth), 0.04, iron)
		}
		t.knock(0.35, 1, 420, 0.08, timber)
	})
)

// What the thief throws.
var (
	Throw = effect("throw", 0.25, -28, func(t *take) {
		t.blow(0, 0.22, 1, air{600, t.about(1900, 0.2), 1.4, 0.4})
		t.rustle(0, 0.15, 0.3)
	})
	Pebble = effect("pebble", 0.6, -21, func(t *take) {
		at, gap, gain := 0.0, t.about(0.15, 0.2), 1.0
		for range 6 {
			t.knock(at, gain, t.about(1900, 0.2), 0.06, rock)
			at, gap, gain = at+gap, gap*0.68, gain*0.7
		}
	})
	Smoke = effect("smoke", 1.4, -19, func(t *take) {
		t.thud(0, 1, 110, 0.2)
		t.jingle(0, 0.08, 0.25, 2300, 0.04, 7) // the pot breaks
		t.blow(0.01, 1.35, 0.3, air{t.about(5200, 0.1), 1800, 0.6, 0.07})
		t.blow(0, 0.6, 0.25, air{700, 250, 0.7, 0.1})
	})
	Stun = effect("stun", 1.2, -13, func(t *take) {
		t.blow(0, 0.12, 1, air{3200, 900, 0.4, 0})
		t.thud(0, 1.6, 85, 0.4)
		t.blow(0, 0.8, 0.35, air{600, 120, 0.6, 0})
		t.crackle(0.06, 0.7, 0.4, 4600, 40)
		t.strike(0.02, 0.08, t.about(3100, 0.05), 1.4, blade[:2]) // ears ring
	})
)
