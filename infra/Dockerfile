# Readback with no config. From the repository's root: docker build -f infra/Dockerfile -t readback .
FROM node:24-slim AS build
USER node
WORKDIR /home/node/source
COPY --chown=node:node . .
# Installing also builds dist/.
RUN npx --yes "$(node -p 'require("./package.json").packageManager')" install --frozen-lockfile
RUN npm pack --ignore-scripts && mv readback-*.tgz readback.tgz

FROM node:24-slim
ENV NODE_ENV=production PATH=/home/node/app/node_modules/.bin:$PATH
# The user `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /home/node/app
COPY --from=build --chown=node:node /home/node/source/readback.tgz .
RUN npm install --ignore-scripts --no-audit --no-fund --cache .npm ./readback.tgz zod@4 && rm -r .npm
EXPOSE 8080
ENTRYPOINT ["readback"]
CMD ["start", "--host", "0.0.0.0", "--port", "8080"]
