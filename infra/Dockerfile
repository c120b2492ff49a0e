# Readback with no config. From the repository's root: docker build -f infra/Dockerfile -t readback .
FROM node:26 AS build
WORKDIR /source
COPY . .
# Installing builds dist/. Installing again leaves what that needs to run, at the versions that were tested.
RUN pnpm="npx --yes $(node -p 'require("./package.json").packageManager')" \
  && $pnpm install --frozen-lockfile \
  && rm -r node_modules \
  && $pnpm install --frozen-lockfile --prod --ignore-scripts --node-linker=hoisted
# The bundle takes the place of the workspace's packages.
RUN rm -r node_modules/@readback \
  && mkdir node_modules/readback \
  && cp -r package.json LICENSE dist node_modules/readback \
  && chmod +x node_modules/readback/dist/cli.js \
  && ln -s ../readback/dist/cli.js node_modules/.bin/readback

FROM node:26-slim
ENV NODE_ENV=production PATH=/app/node_modules/.bin:$PATH
COPY --from=build /source/node_modules /app/node_modules
# Beside node_modules, so that a config here finds `readback` and `zod`.
WORKDIR /app/project
# The user `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 8080
ENTRYPOINT ["readback"]
CMD ["start", "--host=0.0.0.0", "--port=8080"]
