package sound

import (
	"math"
	"slices"
	"testing"
)

func waveOf(clip *Clip) []float64 {
	wave := make([]float64, len(clip.Samples()))
	for i, x := range clip.Samples() {
		wave[i] = float64(x) / math.MaxInt16
	}
	return wave
}

func decibels(clip *Clip) float64 { return 20 * math.Log10(loudness(waveOf(clip))) }

func TestEveryClipIsAudibleAndFreeOfClippingClicksAndOffset(t *testing.T) {
	for _, clip := range Clips() {
		wave := waveOf(clip)
		var mean float64
		for _, x := range wave {
			mean += x / float64(len(wave))
		}
		if peak := max(slices.Max(wave), -slices.Min(wave)); peak > 0.96 || decibels(clip) < -48 {
			t.Errorf("%s peaks at %.2f and has a level of %.0f dB", clip.Name, peak, decibels(clip))
		}
		if end := wave[len(wave)-Rate/1000:]; wave[0] != 0 || max(slices.Max(end), -slices.Min(end)) > 0.002 {
			t.Errorf("%s does not start and end in silence", clip.Name)
		}
		if math.Abs(mean) > 0.001 {
			t.Errorf("%s has an offset of %.4f", clip.Name, mean)
		}
	}
}

func TestAnEffectsVariantsDifferButAreAboutAsLoud(t *testing.T) {
	for _, e := range effects {
		first := e.Variants[0]
		for _, other := range e.Variants[1:] {
			if slices.Equal(first.Samples(), other.Samples()) {
				t.Errorf("%s is the same as %s", other.Name, first.Name)
			}
			if gap := math.Abs(decibels(first) - decibels(other)); gap > 3 {
				t.Errorf("%s and %s are %.1f dB apart", first.Name, other.Name, gap)
			}
		}
	}
}

func TestWhatIsLouderInLifeIsLouderHere(t *testing.T) {
	orders := [][]*Effect{
		{OnRug.Walk, OnDirt.Walk, OnGravel.Walk},
		{OnGrass.Walk, OnStone.Walk, OnMarble.Walk},
		{Armour, DoorOpen, DoorShut, Parry, Bell},
		{Grumble, Huh, Shout},
		{MenuMove, MenuConfirm, Win},
	}
	for _, floor := range []Steps{OnStone, OnMarble, OnPlanks, OnGrass, OnDirt, OnGravel, OnRug} {
		orders = append(orders, []*Effect{floor.Sneak, floor.Walk, floor.Sprint, Hit})
	}
	for _, order := range orders {
		for i, loud := range order[1:] {
			if soft := order[i]; decibels(loud.Variants[0]) < decibels(soft.Variants[0])+2 {
				t.Errorf("%s is not clearly louder than %s", loud.Name, soft.Name)
			}
		}
	}
}

func TestAClipThatIsBeingPreparedCanBePlayedAtOnce(t *testing.T) {
	clip := newClip("knock", 0.1, -20, func(t *take) { t.knock(0, 1, 300, 0.1, timber) })
	var early []int16
	clip.Prepare(func() { early = clip.Samples() })
	if len(early) == 0 || !slices.Equal(early, clip.Samples()) {
		t.Errorf("%d samples were played meanwhile, of %d", len(early), len(clip.Samples()))
	}
}
