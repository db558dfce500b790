module offguard/game/tools/bench

go 1.26.8

require (
	github.com/joeycumines/go-behaviortree v1.11.0
	offguard v0.0.0
)

require (
	github.com/inconshreveable/mousetrap v1.1.0 // indirect
	github.com/klauspost/compress v1.20.5 // indirect
	github.com/pelletier/go-toml/v2 v2.4.3 // indirect
	github.com/solarlune/resolv v0.8.1 // indirect
	github.com/spf13/cobra v1.10.2 // indirect
	github.com/spf13/pflag v1.1.0 // indirect
	github.com/tidwall/jsonc v0.3.3 // indirect
	go.etcd.io/bbolt v1.5.0 // indirect
	golang.org/x/sys v0.50.0
	golang.org/x/text v0.44.0 // indirect
	golang.org/x/tools v0.52.0 // indirect
)

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/joeycumines/go-bigbuff v1.21.0 // indirect
	offguard/ai v0.0.0
)

replace offguard => ../../..

replace offguard/ai => ../../../ai
