version: v2
modules:
  - path: proto
    lint:
      use:
        - STANDARD
        - COMMENTS
      # Internal files need comments only on services, RPCs and enums. Nothing in api/ may import one.
      ignore_only:
        COMMENT_MESSAGE: &internal
          - proto/chessdrills/account
          - proto/chessdrills/analysis/v1/analysis.proto
          - proto/chessdrills/analysis/v1/cards.proto
          - proto/chessdrills/analysis/v1/chess.proto
          - proto/chessdrills/analysis/v1/engine.proto
          - proto/chessdrills/analysis/v1/game_sites.proto
          - proto/chessdrills/analysis/v1/game_tallies.proto
          - proto/chessdrills/analysis/v1/library.proto
          - proto/chessdrills/analysis/v1/my_games.proto
          - proto/chessdrills/analysis/v1/report.proto
          - proto/chessdrills/analysis/v1/saved.proto
          - proto/chessdrills/billing
          - proto/chessdrills/drill/v1/drill.proto
          - proto/chessdrills/drill/v1/moderation.proto
          - proto/chessdrills/drill/v1/progress.proto
          - proto/chessdrills/drill/v1/repertoire.proto
          - proto/chessdrills/drill/v1/set_service.proto
          - proto/chessdrills/drill/v1/today_service.proto
          - proto/chessdrills/drill/v1/week.proto
          - proto/chessdrills/log
          - proto/chessdrills/operations
          - proto/chessdrills/person
          - proto/chessdrills/ranking/v1/admin.proto
          - proto/chessdrills/ranking/v1/events.proto
          - proto/chessdrills/ranking/v1/ranking.proto
          - proto/chessdrills/ranking/v1/replay.proto
        COMMENT_FIELD: *internal
        COMMENT_ONEOF: *internal
        COMMENT_ENUM_VALUE: *internal
        # An internal RPC may share a message with another internal one, or use google.protobuf.Empty.
        RPC_REQUEST_RESPONSE_UNIQUE: *internal
        RPC_REQUEST_STANDARD_NAME: *internal
        RPC_RESPONSE_STANDARD_NAME: *internal
  # Other people's standards.
  - path: packages/contracts/standard
    lint:
      use:
        - MINIMAL
breaking:
  use:
    - FILE
