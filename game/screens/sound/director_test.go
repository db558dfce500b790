package sound

import (
	"slices"
	"testing"

	synth "offguard/assets/sound"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

var use = world.Input{Use: true}

func TestStepsFollowTheFloorAndTheGait(t *testing.T) {
	for _, invisible := range []bool{false, true} {
		s := newStage(t, drawn(`P......."""""""""`))
		s.sim.World.Invisible = invisible
		s.play(60, world.Input{Move: east, Sneak: true})
		s.play(150, world.Input{Move: east})
		s.play(40, world.Input{Move: east, Sprint: true})
		s.expect(synth.OnStone.Sneak, synth.OnStone.Walk, synth.OnGrass.Walk, synth.OnGrass.Sprint)
	}
}

func TestABurglaryIsHeardFromLockToExit(t *testing.T) {
	s := newStage(t, drawn("k..PL.$.X"))
	s.play(1, use)
	s.play(60, world.Input{Move: west})
	s.play(240, world.Input{Move: east})
	s.expect(synth.DoorLocked, synth.Key, synth.Unlock, synth.Loot, synth.Win)
}

func TestADoorIsHeardAsItIsBarredOpenedAndShut(t *testing.T) {
	s := newStage(t, drawn("PD."))
	for range 3 {
		s.play(1, use)
		s.play(30, world.Input{})
	}
	s.expect(synth.DoorBar, synth.DoorOpen, synth.DoorShut)
}

func TestALampCracklesUntilItIsPutOut(t *testing.T) {
	s := newStage(t, drawn("P*."))
	s.play(60, world.Input{})
	s.play(1, use)
	s.expect(synth.Flame, synth.LampOut)
	s.heard = nil
	if s.play(120, world.Input{}); slices.Contains(s.heard, synth.Flame) {
		t.Error("it crackles on")
	}
}

func TestAGuardIsHeardBeingTakenDownAndDragged(t *testing.T) {
	s := newStage(t, drawn(".....P>.."))
	for range 2 {
		s.play(1, use)
		s.play(45, world.Input{})
	}
	s.play(90, world.Input{Move: west})
	s.expect(synth.Takedown, synth.BodyDrag)
	s.expect(synth.BodyDrop)
}

func TestEachThrowIsHeardLanding(t *testing.T) {
	for item, landing := range map[world.Item]*synth.Effect{world.Pebble: synth.Pebble, world.Smoke: synth.Smoke, world.Flash: synth.Stun} {
		s := newStage(t, drawn("P......"))
		s.sim.World.Thief.Stock[item] = 1
		s.play(1, world.Input{Throw: item, Aim: east.Scale(4, 1)})
		s.play(60, world.Input{})
		s.expect(synth.Throw, landing)
	}
}

func TestALostFightIsHeardFromTheFirstDoubt(t *testing.T) {
	s := newStage(t, drawn("P*...<"))
	s.play(30*world.Second, world.Input{})
	s.expect(synth.Huh, synth.Shout, synth.Armour, synth.WindUp, synth.Hit, synth.Lose)
	s.expect(synth.WindUp, synth.Swing)
}

func TestTheMusicRisesWithTheAlarmAndSettlesAfterIt(t *testing.T) {
	s := newStage(t, drawn("P*...<.#."))
	degrees := []int{0}
	for range 120 * world.Second {
		s.play(1, world.Input{})
		degree := slices.Index(arrangements[:], s.mixer.asked.layers)
		degrees = slices.Compact(append(degrees, degree))
		if degree == int(synth.Chase) { // he vanishes into the walled cell
			s.sim.World.Bodies[world.ThiefBody].Pos = geom.Centre(8, 0)
		}
	}
	if len(degrees) < 5 || !slices.Equal(degrees[:4], []int{0, 1, 3, 2}) || degrees[len(degrees)-1] != 0 {
		t.Errorf("the degrees were %v, not calm, suspicious, chase, search and in the end calm", degrees)
	}
	s.expect(synth.Noticed, synth.Spotted, synth.AllClear)
}

func TestASeekIsSilentButTheMusicFindsItsPlace(t *testing.T) {
	s := newStage(t, drawn("P*...<"))
	for s.sim.World.Bodies[world.ThiefBody].Health == world.ThiefHealth {
		s.step(world.Input{})
	}
	s.Follow(s.sim)
	if m := s.mixer; len(m.waiting) > 0 || !m.hushed || m.asked.layers != arrangements[synth.Chase] {
		t.Errorf("there are %d cues, and the layers are %v", len(m.waiting), m.asked.layers)
	}
}

func TestAPauseRepeatsNothingAndLowersTheMusic(t *testing.T) {
	s := newStage(t, drawn("PD."))
	s.play(1, use)
	for range world.Second {
		s.Follow(s.sim)
	}
	if level := s.mixer.asked.layers[synth.Calm]; len(s.mixer.waiting) > 0 || level == 0 || level > 0.5 {
		t.Errorf("there are %d cues, and the music is at %v", len(s.mixer.waiting), level)
	}
}

func TestEachVolumeGovernsOnlyItsOwnSounds(t *testing.T) {
	level := func(effects, music float64, click bool) float64 {
		d := New()
		d.SetVolumes(effects, music)
		if d.Follow(nil); click {
			d.MenuConfirm()
		}
		return record(t, d.mixer, 1).level()
	}
	if level(0, 0, true) > silence || level(1, 0, false) > silence || level(0, 1, true) != level(0, 1, false) {
		t.Error("something that was turned off is heard")
	}
	if level(0.5, 0, true) < silence || level(0.5, 0, true) >= level(1, 0, true) || level(0, 0.5, false) >= level(0, 1, false) {
		t.Error("half volume is not between silence and full")
	}
}

func TestASoundIsPannedFadedAndMuffledByWhereItIs(t *testing.T) {
	hear := func(row string, x int) recording {
		at := locate(newStage(t, drawn(row)).sim.World, geom.Centre(x, 0), far)
		return record(t, mixerWith(controls{effects: 1}, cue{synth.Smoke, at, 1, inWorld}), 0.5)
	}
	const hall = ".....P......................."
	left, right, distant, walled := hear(hall, 0), hear(hall, 10), hear(hall, 20), hear(".....P.#...", 10)
	if left.side(0) < 2*left.side(1) || right.side(1) < 2*right.side(0) {
		t.Errorf("west is %.3f:%.3f and east is %.3f:%.3f", left.side(0), left.side(1), right.side(0), right.side(1))
	}
	if distant.level() > right.level()/2 || hear(hall, 28).level() > silence {
		t.Errorf("distance takes %.3f only to %.3f", right.level(), distant.level())
	}
	if walled.level() > right.level()/1.5 || walled.level() < silence || walled.brightness() > right.brightness()/1.5 {
		t.Errorf("a wall takes the level from %.3f to %.3f, and the brightness from %.2f to %.2f",
			right.level(), walled.level(), right.brightness(), walled.brightness())
	}
}

func TestAThousandGuardsDoNotPileUp(t *testing.T) {
	level, err := levels.Open(levels.First)
	if err == nil {
		level, err = sim.Fill(level, 1000, 1)
	}
	if err != nil {
		t.Fatal(err)
	}
	s := newStage(t, level)
	s.SetVolumes(1, 0)
	s.sim.World.Invulnerable, s.sim.World.Bodies[world.ThiefBody].Pos = true, level.Guards[999].Pos
	var all recording
	for range 3 * world.Second {
		s.step(world.Input{})
		s.Follow(s.sim)
		if all = append(all, record(t, s.mixer, 1.0/world.Second)...); len(s.mixer.effects) > maxEffects {
			t.Fatalf("%d effects are sounding", len(s.mixer.effects))
		}
	}
	if level := all.level(); level < 0.01 || level > 0.3 {
		t.Errorf("the crowd's level is %.3f", level)
	}
}
