package action_test

import (
	"fmt"

	"offguard/ai/action"
)

// walker is a host whose orders are places to go.
type walker struct{}

func (walker) Refuse(*action.Entry[string]) string { return "" }
func (walker) Start(e *action.Entry[string])       { fmt.Println(e.Owner(), "heads for the", e.Order) }

func Example() {
	ledger := action.NewLedger[string](30, nil)
	guard := ledger.AddAgent()
	legs := ledger.AddResource("guard/mover")

	chase := ledger.Register(guard, "Chase", "thief", action.Needs{legs})
	ledger.Admit(guard, 1, walker{})

	ledger.Cancel(guard, chase, 2)
	flee := ledger.Register(guard, "Flee", "ferry", action.Needs{legs})
	ledger.Admit(guard, 2, walker{})
	phase, _ := ledger.Poll(guard, flee)
	fmt.Println("Flee is", phase)

	ledger.Stopped(guard, ledger.Slot(legs).Owner) // he has come to a halt
	ledger.Admit(guard, 9, walker{})

	ledger.Handoff(guard, ledger.Slot(legs).Owner, 60, "Hold", "ferry") // he is aboard
	phase, _ = ledger.Poll(guard, flee)
	fmt.Println("Flee", phase, "and", ledger.Owner(legs).Owner(), "has the mover")
	// Output:
	// Chase#1 heads for the thief
	// Flee is queued
	// Flee#2 heads for the ferry
	// Flee succeeded and Hold#3 has the mover
}
