package guard

import (
	"offguard/ai/action"
	"offguard/ai/durable"
	"offguard/ai/trace"
)

// The trace events of a mind's crash and recovery.
const (
	EventCrash   trace.Kind = "crash"
	EventRecover trace.Kind = "recover" // its generation is the new run epoch
	EventResend  trace.Kind = "resend"  // a command that the host had not acknowledged leaves again
)

// Mail is the link between a guard's mind and his host. A round is committed when every
// guard has decided; its commands leave in [Env.Act], and his next round reads the acknowledgement.
type Mail struct {
	Outbox durable.Outbox[action.CommandID]
	Inbox  durable.Inbox
	Resent durable.ID // the newest letter that was committed before the last crash

	// While his mind is down, his senses and executors carry on.
	DownUntil int64    `json:",omitempty"`
	Crash     trace.ID `json:",omitempty"`
	// Urgent is what has happened to him meanwhile, and Shock its event.
	Urgent string   `json:",omitempty"`
	Shock  trace.ID `json:",omitempty"`
}

// MindIsDown reports whether the guard's mind has crashed and is yet to be recovered.
func (g *Guard) MindIsDown() bool { return g.Mail.DownUntil != 0 }

// Crash stops the guard's mind at its last commit. It is recovered on a later tick.
func (g *Guard) Crash(until int64) {
	g.env.log.Add(EventCrash)
	g.Mail.DownUntil, g.Mail.Crash = max(1, until), g.env.log.Cause()
}

// Recover takes over the guard's mind from its last commit, in a new run epoch. His instances
// carry on, commands that were not acknowledged are resent, and answers to older queries are refused.
func (g *Guard) Recover() {
	mail, log := &g.Mail, g.env.log
	g.Mind.Epoch++
	log.Because(mail.Crash)
	if event := log.Add(EventRecover); event != nil {
		event.Generation = uint32(g.Mind.Epoch)
	}
	mail.DownUntil, mail.Crash, mail.Resent = 0, log.Cause(), mail.Outbox.Last
	mail.Outbox.Recover()
	g.sendCommands()
}

// awaitRecovery keeps what is urgent for the mind's first round, and reports whether it is still down.
func (g *Guard) awaitRecovery(urgent *string) bool {
	mail, log := &g.Mail, g.env.log
	if *urgent != "" {
		mail.Urgent, mail.Shock = *urgent, log.Cause()
	}
	if g.now() < mail.DownUntil {
		return true
	}
	g.Recover()
	log.Because(mail.Shock)
	*urgent, mail.Urgent, mail.Shock = mail.Urgent, "", 0
	return false
}

// sendCommands passes the outbox to the host, which takes each command once.
func (g *Guard) sendCommands() {
	mail, log := &g.Mail, g.env.log
	_ = mail.Outbox.Send(func(letter durable.Letter[action.CommandID]) error { // nothing here can fail
		if letter.ID <= mail.Resent {
			log.Because(mail.Crash)
			if event := log.Add(EventResend); event != nil {
				event.Command = uint64(letter.Body)
			}
		}
		if mail.Inbox.Accept(g.Mind.Epoch, letter.ID) {
			g.env.Ledger.Dispatch(g.Agent, letter.Body)
		} else if event := log.Add(trace.Stale); event != nil {
			event.Command, event.Reason = uint64(letter.Body), "the host already has this command"
		}
		return nil
	})
}
