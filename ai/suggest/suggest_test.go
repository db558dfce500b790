package suggest_test

import (
	"fmt"
	"strings"
	"testing"

	"offguard/ai/suggest"
)

var known = []string{"Sequence", "Fallback", "lamp", "loot", "root", "x", "巡逻路线"}

func TestNearestForgivesSmallSlips(t *testing.T) {
	for word, want := range map[string]string{
		"SEQUENCE": "Sequence",
		"Sequnce":  "Sequence",
		"sekwence": "Sequence",
		"Falllbak": "Fallback",
		"lmap":     "lamp", // a swap is one edit
		"root":     "root", // an exact match beats an earlier near one
		"boot":     "loot", // the first of equals
		"X":        "x",
		"巡逻线路":     "巡逻路线",
	} {
		if got, ok := suggest.Nearest(word, known); !ok || got != want {
			t.Errorf("Nearest(%q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}

func TestNearestOffersNothingForAnUnrelatedWord(t *testing.T) {
	for _, word := range []string{"", "y", "door", "Parallel", strings.Repeat("a", 1<<20)} {
		if got, ok := suggest.Nearest(word, known); ok {
			t.Errorf("Nearest(%.20q) = %q; want nothing", word, got)
		}
	}
}

func ExampleHint() {
	classes := []string{"guard", "lamp"}
	fmt.Println(`unknown class "gaurd"` + suggest.Hint("gaurd", classes))
	fmt.Println(`unknown class "dragon"` + suggest.Hint("dragon", classes))
	// Output:
	// unknown class "gaurd"; did you mean "guard"?
	// unknown class "dragon"
}
