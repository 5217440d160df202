// What /developers tells a reader to run. CI runs each as it stands, with a key in CHESSDRILLS_KEY.
import type { ClientFile } from '@chessdrills/contracts/http';

export interface Endpoint {
  /** The site's origin. */
  site: string;
  /** The gRPC port, as host:port. */
  address: string;
  tls: boolean;
}

export interface Example {
  name: string;
  api: 'HTTP' | 'gRPC';
  language: 'sh' | 'js';
  /** What it does and needs. Backticks mark code. */
  about: string;
  code: string;
}

export interface Client {
  name: string;
  file: ClientFile;
  about: string;
  /** Shell commands that fetch what it needs. */
  setUp: string;
  run: string;
}

const generatePython = (site: string) => `pip install grpcio-tools
curl -fsSO ${site}/api/v1/developers/protos.zip
python -m zipfile -e protos.zip .
python -m grpc_tools.protoc -I proto --python_out=. --grpc_python_out=. \\
  $(find proto -name '*.proto')`;

export function examplesFor({ site, address, tls }: Endpoint): Example[] {
  const grpcurl = tls ? 'grpcurl' : 'grpcurl -plaintext';
  const channel = tls
    ? `secure_channel("${address}", grpc.ssl_channel_credentials())`
    : `insecure_channel("${address}")`;
  return [
    {
      name: 'curl',
      api: 'HTTP',
      language: 'sh',
      about: 'This opens a practice question over HTTP. It needs the scope `drills`.',
      code: `curl ${site}/api/v1/questions \\
  -H "Authorization: Bearer $CHESSDRILLS_KEY" \\
  -H 'Content-Type: application/json' \\
  -d '{"drill": "count"}'`,
    },
    {
      name: 'fetch',
      api: 'HTTP',
      language: 'js',
      about:
        'This opens a practice question from a page on any origin. It needs the scope `drills`. Ask each player for their own key, as anyone can read a key that is written into a page.',
      code: `const key = prompt('Your Chess Drills key');
const response = await fetch('${site}/api/v1/questions', {
  method: 'POST',
  headers: { Authorization: \`Bearer \${key}\`, 'Content-Type': 'application/json' },
  body: JSON.stringify({ drill: 'count' }),
});
console.log(await response.json());`,
    },
    {
      name: 'grpcurl',
      api: 'gRPC',
      language: 'sh',
      about:
        'This asks over gRPC who counts on e5, and why. It needs the scope `analysis`. It finds the services by reflection, so it needs no protos.',
      code: `${grpcurl} \\
  -H "authorization: Bearer $CHESSDRILLS_KEY" \\
  -d '{"position": {"moves": ["e4", "e5", "Nf3", "Nc6"]}, "squares": ["e5"]}' \\
  ${address} chessdrills.api.v1.AnalysisService/ExplainControl`,
    },
    {
      name: 'Python',
      api: 'gRPC',
      language: 'sh',
      about:
        'This asks over gRPC who counts on e5, and why. It needs the scope `analysis`. Run it in an empty folder, inside a virtual environment.',
      code: `${generatePython(site)}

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

export function clientsFor({ site, address, tls }: Endpoint): Client[] {
  const download = (file: ClientFile) => `curl -fsSO ${site}/api/v1/developers/clients/${file}`;
  return [
    {
      name: 'TypeScript',
      file: 'drill.ts',
      about: 'It calls the HTTP API with only `fetch`, so the same calls work in a browser. It needs Node 20 or later.',
      setUp: download('drill.ts'),
      run: `CHESSDRILLS_URL=${site} npx tsx drill.ts`,
    },
    {
      name: 'Python',
      file: 'drill.py',
      about:
        'It calls the gRPC API. It needs Python 3.9 or later. Run it in an empty folder, inside a virtual environment.',
      setUp: `${generatePython(site)}\n${download('drill.py')}`,
      run: `CHESSDRILLS_SERVER=${tls ? 'https://' : ''}${address} python drill.py`,
    },
  ];
}
