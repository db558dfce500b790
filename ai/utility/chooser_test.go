package utility_test

import (
	"slices"
	"testing"

	"offguard/ai/utility"
)

type inputs = [3]score

func input(i int, name string, curve utility.Curve) utility.Consideration[*inputs] {
	return utility.Consideration[*inputs]{Name: name, Input: func(in *inputs) score { return in[i] }, Curve: curve}
}

func option(considerations ...utility.Consideration[*inputs]) utility.Option[*inputs] {
	return utility.Option[*inputs]{Considerations: considerations}
}

// Each option scores its own input.
var direct = utility.Chooser[*inputs]{
	Options: []utility.Option[*inputs]{option(input(0, "", nil)), option(input(1, "", nil)), option(input(2, "", nil))},
	Margin:  100,
}

func TestChoosing(t *testing.T) {
	for _, c := range []struct {
		rule          string
		in            inputs
		current, want int
	}{
		{"with no current option the best wins", inputs{500, 501, 0}, -1, 1},
		{"a lead equal to the margin is not enough", inputs{500, 600, 0}, 0, 0},
		{"a lead above the margin wins", inputs{500, 601, 0}, 0, 1},
		{"the best challenger wins", inputs{100, 600, 650}, 0, 2},
		{"a current option at zero has no protection", inputs{0, 1, 0}, 0, 1},
		{"ties go to the earlier", inputs{100, 700, 700}, 0, 1},
		{"the current option keeps a tie", inputs{700, 700, 700}, 2, 2},
		{"when all are zero the first wins", inputs{}, 2, 0},
	} {
		t.Run(c.rule, func(t *testing.T) {
			scores := inputs{9, 9, 9}
			if got := direct.Choose(&c.in, c.current, scores[:]); got != c.want || scores != c.in {
				t.Errorf("chose %d with %v, want %d", got, scores, c.want)
			}
		})
	}
}

func TestNothingIsChosenFromNoOptions(t *testing.T) {
	if got := new(utility.Chooser[int]).Choose(0, -1, nil); got != -1 {
		t.Errorf("chose %d", got)
	}
}

func TestChoosingDoesNotAllocate(t *testing.T) {
	in, scores := &inputs{1, 2, 3}, make([]score, 3)
	if n := testing.AllocsPerRun(100, func() { direct.Choose(in, 0, scores) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAScoreIsTheProductOfTheClampedFactorsThatExplainShows(t *testing.T) {
	o := option(input(0, "near", nil), input(1, "fit", utility.Linear(1000, 0)), input(2, "armed", func(s score) score { return 2 * s }))
	in := &inputs{500, 200, 7000}
	want := []utility.Factor{{Name: "near", Input: 500, Score: 500}, {Name: "fit", Input: 200, Score: 800}, {Name: "armed", Input: 1000, Score: 1000}}
	if got := o.Explain(in); o.Score(in) != 400 || !slices.Equal(got, want) {
		t.Errorf("scored %v from %v", o.Score(in), got)
	}
}

func TestNothingIsReadAfterAZero(t *testing.T) {
	o := option(input(0, "has target", nil), utility.Consideration[*inputs]{Input: func(*inputs) score { panic("read") }})
	if o.Score(&inputs{}) != 0 || len(o.Explain(&inputs{})) != 1 {
		t.Error("a zero did not end the product")
	}
}

func TestTheBetterOfTwoTinyProductsWins(t *testing.T) {
	for _, count := range []int{1, 6, 40, 500} {
		repeated := func(i int) utility.Option[*inputs] {
			return option(slices.Repeat([]utility.Consideration[*inputs]{input(i, "", nil)}, count)...)
		}
		chooser := utility.Chooser[*inputs]{Options: []utility.Option[*inputs]{repeated(0), repeated(1), repeated(2)}}
		for _, in := range []inputs{{200, 300, 0}, {0, 1, 0}, {998, 999, 1}} {
			for current := -1; current < 3; current++ {
				var scores inputs
				if got := chooser.Choose(&in, current, scores[:]); got != 1 || scores[1] == 0 || len(repeated(1).Explain(&in)) != count {
					t.Errorf("%d each of %v, following %d: chose %d with %v", count, in, current, got, scores)
				}
			}
		}
	}
}
