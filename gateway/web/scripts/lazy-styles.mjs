// esbuild puts every imported stylesheet into the first one. A stylesheet imported as "x.css?url"
// becomes a file of its own instead, and the import gives its address.
import * as path from "node:path";
import * as esbuild from "esbuild";

export const lazyStyles = {
  name: "lazy-styles",
  setup(build) {
    const { target, charset, absWorkingDir } = build.initialOptions;
    build.onResolve({ filter: /\.css\?url$/ }, ({ resolveDir, path: name }) => ({
      path: path.relative(absWorkingDir, path.join(resolveDir, name.replace("?url", ""))),
      namespace: "lazy-styles",
    }));
    build.onLoad({ filter: /./, namespace: "lazy-styles" }, async ({ path: file }) => {
      const { outputFiles, metafile } = await esbuild.build({
        ...{ target, charset, absWorkingDir, entryPoints: [file] },
        ...{ bundle: true, minify: true, metafile: true, write: false },
      });
      const watchFiles = Object.keys(metafile.inputs).map((each) => path.join(absWorkingDir, each));
      return { contents: outputFiles[0].contents, loader: "file", watchFiles };
    });
  },
};
