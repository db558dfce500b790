package fsm_test

import (
	"fmt"
	"log"

	"offguard/ai/fsm"
)

func Example() {
	type (
		door     struct{ hasKey bool }
		position string
		deed     string
	)
	machine := fsm.MustNew(fsm.Config[*door, position, deed]{
		Name: "door",
		States: []fsm.State[*door, position, deed]{
			{
				ID:       "shut",
				Exit:     func(*door, *fsm.Run[position, deed]) { fmt.Println("creak") },
				Children: []fsm.State[*door, position, deed]{{ID: "locked"}, {ID: "unlocked"}},
			},
			{ID: "open"},
		},
		Transitions: []fsm.Transition[*door, position, deed]{
			{From: "locked", On: "unlock", To: "unlocked", Guard: func(d *door) bool { return d.hasKey }},
			{From: "unlocked", On: "push", To: "open"},
		},
	})

	var run fsm.Run[position, deed]
	cellar := &door{}
	if err := machine.Start(cellar, &run); err != nil {
		log.Fatal(err)
	}
	try := func(event deed) {
		outcome, err := machine.Fire(cellar, &run, event)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(event, outcome, machine.Path(run.State))
	}
	try("push")
	try("unlock")
	cellar.hasKey = true
	try("unlock")
	try("push")
	// Output:
	// push unmatched shut/locked
	// unlock refused shut/locked
	// unlock moved shut/unlocked
	// creak
	// push moved open
}
