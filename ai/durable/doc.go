// Package durable lets a decision process crash while its host lives on.
//
// Each round, the process takes in the host's reports, decides, posts commands
// and calls [Journal.Commit]. The round's state and its commands reach the
// [Store] together, and the commands leave only afterwards. [Open] recovers the
// last commit in a new [Epoch]. Both sides then resend whatever has not been
// acknowledged, under the same IDs, and the [Host] takes each command once.
//
// The package does no networking and starts no goroutines: carry each [Message]
// however you like. A [Query] refuses answers that a crash or a retry has outdated.
// [Outbox] and [Inbox] are the parts, for a program that commits in its own way.
package durable
