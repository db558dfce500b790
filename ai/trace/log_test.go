package trace_test

import (
	"strings"
	"testing"

	"offguard/ai/trace"
)

func TestANilLogDoesNothing(t *testing.T) {
	var log *trace.Log
	log.Begin(1, "guard")
	log.Because(3)
	if log.Add(trace.Enter) != nil || log.Cause() != 0 {
		t.Error("a nil log kept something")
	}
}

func TestIDsAdvanceWithoutRecording(t *testing.T) {
	var log trace.Log
	if log.Add(trace.Enter) != nil || log.Add(trace.Exit) != nil || log.Last != 2 || log.Cause() != 2 || log.Events != nil {
		t.Errorf("got %+v", log)
	}
}

func TestEventsAreWrittenOneALineWithTheirCauses(t *testing.T) {
	log := trace.Log{Recording: true}
	log.Begin(4, "ada")
	log.Add(trace.Interrupt).Reason = "health < 2"
	log.Add(trace.Abort).Node = "Chase"
	log.Because(1)
	log.Add(trace.Enter).Node = "Flee"
	log.Begin(5, "bo")
	log.Add(trace.Result).Status = "running"
	var text strings.Builder
	if err := trace.WriteJSONLines(&text, log.Events); err != nil {
		t.Fatal(err)
	}
	want := `{"tick":4,"agent":"ada","event":"interrupt","reason":"health < 2","id":1}
{"tick":4,"agent":"ada","event":"abort","node":"Chase","id":2,"cause":1}
{"tick":4,"agent":"ada","event":"enter","node":"Flee","id":3,"cause":1}
{"tick":5,"agent":"bo","event":"result","status":"running","id":4}
`
	if text.String() != want {
		t.Errorf("got\n%s", text.String())
	}
}
