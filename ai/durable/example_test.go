package durable_test

import (
	"errors"
	"fmt"
	"log"

	"offguard/ai/durable"
)

func Example() {
	var host durable.Host[string, string]
	toHost := func(m durable.Message[string]) error {
		if command, fresh := host.Receive(m); fresh {
			fmt.Printf("epoch %d: the host does C%d, %s\n", m.Epoch, m.Letter.ID, command)
		} else {
			fmt.Printf("epoch %d: the host already has C%d\n", m.Epoch, m.Letter.ID)
		}
		return nil
	}
	type state struct{ Ringing durable.ID }
	store := &durable.Memory{} // or durable.File("sentry.journal")

	var before state
	journal, err := durable.Open[string, string](store, &before)
	if err != nil {
		log.Fatal(err)
	}
	journal.Post("shut the gate")
	before.Ringing = journal.Post("ring the bell")
	err = journal.Commit(func(m durable.Message[string]) error {
		return errors.Join(toHost(m), errors.New("the process dies between two sends"))
	})
	fmt.Println(err)

	var after state
	if journal, err = durable.Open[string, string](store, &after); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("recovered, still waiting for C%d\n", after.Ringing)
	if err := journal.Commit(toHost); err != nil {
		log.Fatal(err)
	}
	// Output:
	// epoch 1: the host does C1, shut the gate
	// the process dies between two sends
	// recovered, still waiting for C2
	// epoch 2: the host already has C1
	// epoch 2: the host does C2, ring the bell
}
