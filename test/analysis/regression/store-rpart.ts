// Writes what R's rpart makes of each table, on our folds: `npx tsx test/analysis/regression/store-rpart.ts`.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { regressionTree } from '../../../src/analysis/regression/regression-tree.ts';
import { CASES } from './cases.ts';

function askRpart({ table, leastComplexity }) {
  const { folds } = regressionTree(table);
  const script = `
    library(rpart)
    d <- data.frame(y = c(${table.response}), ${table.predictors.map(({ name, values }) => `${name} = c(${values})`)})
    fit <- rpart(y ~ ., d, method = "anova", cp = ${leastComplexity}, xval = c(${folds}) + 1)
    cp <- fit$cptable
    best <- which.min(cp[, "xerror"])
    chosen <- which(cp[, "xerror"] <= cp[best, "xerror"] + cp[best, "xstd"])[1]
    kept <- prune(fit, cp = cp[chosen, "CP"] * (1 + 1e-9))
    cat(sprintf("%.8f %d %.8f %.8f %.8f", cp[, 1], cp[, 2], cp[, 3], cp[, 4], cp[, 5]), "", sep = "\\n")
    cat(sprintf("%s n=%d %.6f", labels(kept), kept$frame$n, kept$frame$yval), sep = "\\n")`;
  return execFileSync('Rscript', ['-'], { input: script, encoding: 'utf8' });
}

for (const each of CASES) writeFileSync(new URL(`rpart/${each.name}.txt`, import.meta.url), askRpart(each));
