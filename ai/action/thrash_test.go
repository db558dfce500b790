package action_test

import (
	"slices"
	"strings"
	"testing"

	"offguard/ai/trace"
)

func TestAnActionThatIsRejectedOverAndOverIsReportedOnce(t *testing.T) {
	w, chase, instance := chasing(t)
	reports := func(tries int) []trace.Event {
		w.log.Events = nil
		for range tries {
			command := w.ask(ada, "Flee", mover)
			w.tick(1)
			w.Cancel(ada, command, w.now)
		}
		return slices.DeleteFunc(w.log.Events, func(e trace.Event) bool { return e.Kind != trace.Thrash })
	}
	if early := reports(4); len(early) != 0 {
		t.Fatalf("reported after four: %v", early)
	}
	if got := reports(20); len(got) != 1 || got[0].Action != "Flee" || !strings.Contains(got[0].Reason, "mover is owned by Chase#1") {
		t.Fatalf("got %v", got)
	}
	w.Cancel(ada, chase, w.now)
	w.Stopped(ada, instance)
	if reports(1); len(w.Rejections) != 0 {
		t.Errorf("after an admission: %v", w.Rejections)
	}
}
