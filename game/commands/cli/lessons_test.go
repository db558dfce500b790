package cli

import (
	"strings"
	"testing"
)

func TestEveryListedLessonPrintsItsCaptionsAndTrace(t *testing.T) {
	list := offguard("lessons", noWindow).stdout
	if strings.Count(list, "\n") != 13 {
		t.Fatalf("the list is:\n%s", list)
	}
	for line := range strings.Lines(list) {
		got := offguard("lessons "+strings.Fields(line)[0], noWindow)
		traced := strings.Contains(got.stdout, "\nTick ") || strings.Contains(got.stdout, "\nSnapshot 44  ")
		if got.code != 0 || !traced || !strings.Contains(got.stdout, "\n 2. ") {
			t.Errorf("%s gave %+v", line, got)
		}
	}
}

func TestAnUnknownLessonIsRefusedWithANearName(t *testing.T) {
	wantOneLineError(t, "lessons late-sucess", `did you mean "late-success"?`)
	wantOneLineError(t, "lessons Ferry", `did you mean "ferry-hold"?`)
	wantOneLineError(t, "lessons zzz", "the lessons are three-results, ")
}
