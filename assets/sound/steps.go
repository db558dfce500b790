package sound

// Steps are the footfalls on one floor.
type Steps struct{ Sneak, Walk, Sprint *Effect }

// steps makes each gait from the sound of a sole on a floor. A sneak is a slow
// roll of the foot, a walk is heel and toe, and a sprint is a slap and a scuff.
func steps(floor string, level float64, sole func(t *take, at, gain, hardness float64)) Steps {
	return Steps{
		Sneak: effect("sneak on "+floor, 0.3, level-9, func(t *take) {
			sole(t, 0.01, 1, 0.15)
			sole(t, t.about(0.11, 0.2), 0.6, 0.1)
			t.rustle(0, 0.22, 0.06)
		}),
		Walk: effect("walk on "+floor, 0.3, level, func(t *take) {
			sole(t, 0, 1, 0.6)
			sole(t, t.about(0.07, 0.2), 0.5, 0.4)
		}),
		Sprint: effect("sprint on "+floor, 0.3, level+6, func(t *take) {
			sole(t, 0, 1, 1)
			sole(t, t.about(0.025, 0.2), 0.7, 0.8)
			t.blow(0.05, 0.12, 0.12, air{2600, 1500, 0.8, 0.3})
		}),
	}
}

// The floors. Those that guards hear from further off are louder.
var (
	OnStone = steps("stone", -29, func(t *take, at, gain, hardness float64) {
		t.thud(at, gain*0.6, t.about(120, 0.1), 0.06)
		t.knock(at, gain*hardness*0.6, t.about(620, 0.15), 0.035, rock)
		t.crackle(at, 0.05, gain*hardness*0.2, 3800, 5)
	})
	OnMarble = steps("marble", -26, func(t *take, at, gain, hardness float64) {
		t.thud(at, gain*0.4, t.about(150, 0.1), 0.04)
		t.knock(at, gain*hardness, t.about(1250, 0.1), 0.08, rock)
	})
	OnPlanks = steps("planks", -26, func(t *take, at, gain, hardness float64) {
		t.thud(at, gain*0.5, 100, 0.08)
		t.knock(at, gain*hardness, t.about(165, 0.15), 0.16, timber)
		t.creak(at+0.03, 0.1, gain*0.1*t.dice.Float64(), t.about(520, 0.2), 110, 170)
	})
	OnGrass = steps("grass", -33, func(t *take, at, gain, hardness float64) {
		t.thud(at, gain*0.4, 85, 0.07)
		t.blow(at, 0.15, gain*0.16, air{2200 + 2000*hardness, 2000, 0.6, 0.2})
		t.crackle(at, 0.12, gain*hardness*0.2, 5200, 12)
	})
	OnDirt = steps("dirt", -30, func(t *take, at, gain, hardness float64) {
		t.thud(at, gain*0.7, t.about(95, 0.1), 0.08)
		t.crackle(at, 0.1, gain*(0.1+hardness*0.3), 1700, 22)
	})
	OnGravel = steps("gravel", -26, func(t *take, at, gain, hardness float64) {
		t.thud(at, gain*0.4, t.about(100, 0.1), 0.07)
		t.crackle(at, 0.13, gain*(0.2+hardness*0.3), 2600, 40)
		t.scatter(at, 0.12, gain*hardness*0.4, 8, func(at, gain float64) { t.strike(at, gain, t.about(2300, 0.4), 0.02, rock) })
	})
	OnRug = steps("a rug", -35, func(t *take, at, gain, hardness float64) {
		t.thud(at, gain, t.about(95, 0.1), 0.08)
		t.blow(at, 0.09, gain*hardness*0.2, air{900, 500, 0.6, 0.2})
	})
)

// What guards add to a step.
var (
	Armour = effect("armour", 0.3, -30, func(t *take) {
		t.knock(t.about(0.02, 0.5), 0.5, t.about(780, 0.2), 0.09, iron)
		t.jingle(0.01, 0.17, 0.3, 4200, 0.05, 18)
	})
	Paws = effect("paws", 0.2, -33, func(t *take) {
		for _, at := range []float64{0, t.about(0.08, 0.2)} {
			t.thud(at, 0.5, t.about(170, 0.1), 0.04)
			t.crackle(at, 0.02, 0.35, 3600, 3)
		}
	})
)
