version: v2
clean: true
inputs:
  - directory: .
    # A library implements the health service. Its proto is here only for reflection.
    exclude_paths: [packages/contracts/standard/grpc]
plugins:
  - local: [node, node_modules/ts-proto/protoc-gen-ts_proto]
    out: packages/contracts/src/generated
    strategy: all
    opt:
      - outputServices=nice-grpc
      - outputServices=generic-definitions
      - outputJsonMethods=false
      - useExactTypes=false
      - esModuleInterop=true
      - oneof=unions-value
      - enumsAsLiterals=true
      - stringEnums=true
      - exportCommonSymbols=false
      - annotateFilesWithVersion=false
