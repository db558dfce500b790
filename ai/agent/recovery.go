package agent

import (
	"offguard/ai/action"
	"offguard/ai/durable"
	"offguard/ai/trace"
)

// Mail is the link between an agent's mind and its host. A round is committed when every
// agent has decided; its commands leave in [Runtime.Act], and the next round reads the acknowledgement.
type Mail struct {
	Outbox durable.Outbox[action.CommandID]
	Inbox  durable.Inbox
	Resent durable.ID `json:",omitempty"` // the newest letter that was committed before the last crash

	// While the mind is down, senses and executors carry on.
	DownUntil int64    `json:",omitempty"`
	Crash     trace.ID `json:",omitempty"`
	// Urgent is the interrupt that awaits the next round, and Shock its cause.
	Urgent string   `json:",omitempty"`
	Shock  trace.ID `json:",omitempty"`
}

// MindIsDown reports whether its mind has crashed and is yet to be recovered.
func (a *Agent[C, O]) MindIsDown() bool { return a.Mail.DownUntil != 0 }

// Crash stops its mind at its last commit. It is recovered in its first round from a tick on.
func (a *Agent[C, O]) Crash(until int64) {
	a.stir()
	a.rt.log.Add(trace.Crash)
	a.Mail.DownUntil, a.Mail.Crash = max(1, until), a.rt.log.Cause()
}

// Recover takes over its mind from its last commit, in a new run epoch. Its instances carry
// on, commands that were not acknowledged are resent, and answers to older queries are refused.
func (a *Agent[C, O]) Recover() {
	mail, log := &a.Mail, a.rt.log
	a.Mind.Epoch++
	log.Because(mail.Crash)
	if event := log.Add(trace.Recover); event != nil {
		event.Generation = uint32(a.Mind.Epoch)
	}
	mail.DownUntil, mail.Crash, mail.Resent = 0, log.Cause(), mail.Outbox.Last
	mail.Outbox.Recover()
	a.host().sendCommands()
}

// crashesBeforeSending reports whether the mind is down, or goes down between its commit and its commands' leaving.
func (a host[C, O]) crashesBeforeSending() bool {
	if !a.MindIsDown() {
		if ticks := a.disturbed(Sending, nil); ticks != 0 {
			a.Crash(a.rt.now + ticks)
		}
	}
	return a.MindIsDown()
}

// sendCommands passes the outbox to the host, which takes each command once.
func (a host[C, O]) sendCommands() {
	mail, log := &a.Mail, a.rt.log
	_ = mail.Outbox.Send(func(letter durable.Letter[action.CommandID]) error { // nothing here can fail
		if letter.ID <= mail.Resent {
			log.Because(mail.Crash)
			if event := log.Add(trace.Resend); event != nil {
				event.Command = uint64(letter.Body)
			}
		}
		if mail.Inbox.Accept(a.Mind.Epoch, letter.ID) {
			a.rt.Ledger.Dispatch(a.Identity.ID, letter.Body)
		} else if event := log.Add(trace.Stale); event != nil {
			event.Command, event.Reason = uint64(letter.Body), "the host already has this command"
		}
		return nil
	})
}
