version: "2"
run:
  timeout: 30m
linters:
  default: standard
  # CI runs `go vet` itself.
  disable: [govet]
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - nilerr
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    rules:
      # Only the generic packages are barred from naming a type of holder.
      - linters: [forbidigo]
        path-except: ^(internal/(advice|approval|conflict|deny|fate|fix|loss|model|rejection|report|survey|teardown)|plan)/
      - linters: [forbidigo]
        text: '`awsterms\.(Description|Failure|Item|Listing|Quota|Object|OtherResource|Question|Inventory|Precision|Exactly|About|AtLeast)`'
  settings:
    depguard:
      rules:
        generic:
          files: ["**/internal/{advice,approval,conflict,deny,fate,fix,loss,model,rejection,report,survey,teardown}/*.go", "**/plan/*.go"]
          deny:
            - {pkg: replaceguard/internal/kinds, desc: a generic package is handed a catalog}
            - {pkg: replaceguard/internal/sgrules, desc: a generic package knows no kind}
            - {pkg: replaceguard/policies, desc: data moves down}
            - {pkg: github.com/aws/aws-sdk-go-v2/service, desc: only awsdeps knows a service}
        pure:
          files: ["**/internal/{advice,conflict,fate,loss,rejection,teardown}/*.go", "!$test"]
          list-mode: strict
          allow:
            - cmp$
            - fmt$
            - hash/crc32$
            - maps$
            - math$
            - net/netip$
            - regexp$
            - slices$
            - strconv$
            - strings$
            - sync$
            - time$
            - replaceguard/awsdeps$
            - replaceguard/internal/conflict$
            - replaceguard/internal/fate$
            - replaceguard/internal/fix$
            - replaceguard/internal/loss$
            - replaceguard/internal/model$
            - replaceguard/internal/props$
            - replaceguard/internal/prose$
            - replaceguard/internal/rejection$
            - replaceguard/plan$
        policies:
          files: ["**/policies/*.go", "!**/policies/{guard,pass,fact_*}.go", "!$test"]
          deny:
            - {pkg: replaceguard/internal/survey, desc: a policy gets facts and asks nothing}
    forbidigo:
      forbid:
        # All of awsterms is particular to some type, except the names that the exclusions above allow.
        - pattern: ^(awsterms\.|awsdeps\.(Ingress|Egress))
          msg: declare what is particular to it in internal/kinds
    testifylint:
      # Both stop a test where it can go on and report more.
      disable: [require-error, go-require]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
