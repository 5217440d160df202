export interface Endpoint {
  /** The site's origin. */
  site: string;
  /** The gRPC port, as host:port. */
  address: string;
  tls: boolean;
}

/** Shell commands that work as they stand, with a key in CHESSDRILLS_KEY. CI runs each of them. */
export function examplesFor({ site, address, tls }: Endpoint): { name: string; needs: string; commands: string }[] {
  const grpcurl = tls ? 'grpcurl' : 'grpcurl -plaintext';
  const channel = tls
    ? `secure_channel("${address}", grpc.ssl_channel_credentials())`
    : `insecure_channel("${address}")`;
  return [
    {
      name: 'grpcurl',
      needs: 'It finds the services by reflection, so it needs no protos.',
      commands: `${grpcurl} \\
  -H "authorization: Bearer $CHESSDRILLS_KEY" \\
  -d '{"position": {"moves": ["e4", "e5", "Nf3", "Nc6"]}, "squares": ["e5"]}' \\
  ${address} chessdrills.api.v1.AnalysisService/ExplainControl`,
    },
    {
      name: 'Python',
      needs: 'Run it in an empty folder, inside a virtual environment.',
      commands: `pip install grpcio-tools
curl -fsSO ${site}/api/v1/developers/protos.zip
python -m zipfile -e protos.zip .
python -m grpc_tools.protoc -I proto --python_out=. --grpc_python_out=. \\
  $(find proto -name '*.proto')

python - <<'END'
import os, grpc
from chessdrills.api.v1 import analysis_pb2, analysis_pb2_grpc

channel = grpc.${channel}
key = [("authorization", "Bearer " + os.environ["CHESSDRILLS_KEY"])]
request = analysis_pb2.ExplainControlRequest(
    position={"moves": ["e4", "e5", "Nf3", "Nc6"]}, squares=["e5"])
analysis = analysis_pb2_grpc.AnalysisServiceStub(channel)
for piece in analysis.ExplainControl(request, metadata=key).squares[0].pieces:
    print(piece.reason)
END`,
    },
  ];
}
