# Build from the project's root: docker build -f deploy/Dockerfile -t chessdrills .

# Debian rather than Alpine, as the native file lock has no musl build.
FROM node:24-bookworm-slim AS base
WORKDIR /app

FROM base AS dependencies
COPY package.json package-lock.json .npmrc ./
COPY scripts/prepare.js scripts/
RUN npm ci --omit=dev --no-audit --no-fund

FROM base AS build
COPY package.json package-lock.json .npmrc ./
COPY scripts/prepare.js scripts/
RUN npm ci --no-audit --no-fund
COPY . .
RUN npm run build
RUN mkdir ../release && cp -r --parents package.json LICENSE dist/cli dist/web dist/practice dist/source data services/*/migrations ../release

FROM base
ENV NODE_ENV=production
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /release .
# For `docker compose exec`, which skips the entry point. A new volume takes its owner from the folder that it covers.
RUN ln -s /app/dist/cli/chessdrills.js /usr/local/bin/chessdrills \
  && install -d -o 1000 -g 1000 -m 700 /var/lib/chessdrills /var/lib/chessdrills/backups
# The image's `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
ENTRYPOINT ["node", "dist/cli/chessdrills.js"]
