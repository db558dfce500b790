package overlay

import (
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// The marks of events that need attention.
var (
	interruptMark = look.Symbol{Shape: ui.Bolt, Ink: ui.Amber, Name: "interrupt"}
	rejectedMark  = look.Symbol{Shape: ui.Square, Ink: ui.Gold, Name: "rejected"}
	lateMark      = look.Symbol{Shape: ui.Ring, Ink: ui.Gold, Name: "late result"}
	faultMark     = look.Symbol{Shape: ui.Cross, Ink: ui.Red, Name: "fault"}
	injectedMark  = look.Symbol{Shape: ui.Diamond, Ink: ui.Red, Name: "injected"}

	marks = map[trace.Kind]look.Symbol{
		trace.Interrupt: interruptMark, trace.Reject: rejectedMark, trace.Stale: lateMark,
		trace.Fault: faultMark, trace.Error: faultMark, trace.Thrash: faultMark, mind.EventNoPlan: faultMark, trace.Crash: faultMark,
		trace.Chaos: injectedMark, trace.Input: injectedMark,
	}
)

func isMarked(e *trace.Event) bool {
	_, marked := marks[e.Kind]
	return marked
}

// eventSymbol gives an event the look that its subject has elsewhere.
func eventSymbol(f *frame, e *trace.Event) look.Symbol {
	switch {
	case e.Kind == trace.Input:
		return look.Symbol{Shape: ui.Dart, Ink: ui.Teal}
	case isMarked(e):
		return marks[e.Kind]
	case e.Kind == trace.Abort || e.Kind == trace.Cancel || e.Kind == trace.Cancelled:
		return look.Aborted
	case e.Resource != "":
		return f.resource(e.Resource)
	case e.Kind == trace.Enter || e.Kind == trace.Admit || e.Kind == trace.Mode || e.Kind == trace.State || e.Kind == mind.EventChoose:
		return look.Running
	case e.Status == "success":
		return look.Succeeded
	case e.Status == "failure":
		return look.Failed
	case e.Status == "skipped":
		return look.Skipped
	case e.Kind == trace.Timer || e.Kind == trace.Queue:
		return look.Symbol{Shape: ui.Hourglass, Ink: ui.Gold}
	default:
		return look.Symbol{Shape: ui.Ring, Ink: ui.Muted}
	}
}
