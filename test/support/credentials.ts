/** Made-up credentials, put together at run time so that no file holds one. */

const ALPHANUMERIC = 'k3Zq9Lm2Vt7RbW5nJ8sD4gP6uC1fM0';
const of = (length, alphabet = ALPHANUMERIC) => alphabet.repeat(length).slice(0, length);
const hex = (length) => of(length, '9f3a7c1e5b8d2604');
const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64');

export const GITHUB_TOKEN = ['ghp', of(36)].join('_');
export const PASSWORD = of(14);

export const privateKey = (label = 'RSA ', lineEnd = '\n') =>
  [
    `-----BEGIN ${label}PRIVATE KEY-----`,
    `MII${of(61)}`,
    of(64),
    of(40),
    `-----END ${label}PRIVATE KEY-----`,
  ].join(lineEnd);

const alone = (value) => ({ value, text: value });
const prefixed = (prefixes, body) => prefixes.split(' ').map((prefix) => alone(prefix + body));
const logins = (schemes) =>
  schemes
    .split(' ')
    .map((scheme) => ({ value: PASSWORD, text: `${scheme}://deploy:${PASSWORD}@db.acme.io/main` }));

/** For each rule of secretlint's preset, every form that it knows: the `text` to scan and the secret `value` in it. */
export const CREDENTIALS = {
  '1password': prefixed('ops_', base64({ email: of(41), secretKey: of(60), version: 100 })),
  anthropic: prefixed('sk-ant-api03-', `${of(93)}AA`),
  aws: [
    ...prefixed('A3T7 AKIA AGPA AIDA AROA AIPA ANPA ANVA ASIA', of(16).toUpperCase()),
    ...['AWS_SECRET_ACCESS_KEY=', 'aws_secret_access_key = ', '"SecretAccessKey": "'].map((label) => ({
      value: of(40),
      text: label + of(40),
    })),
  ],
  basicauth: logins('http https ftp ftps'),
  'database-connection-string': logins('mongodb mongodb+srv mysql mysqlx jdbc:mysql postgres POSTGRESQL'),
  databricks: prefixed('dapi', hex(32)),
  docker: prefixed('dckr_pat_', of(27)),
  figma: prefixed('figd_', of(40)),
  github: [...prefixed('ghp_ gho_ ghu_ ghs_ ghr_', of(36)), ...prefixed('github_pat_', of(82))],
  gitlab: prefixed('glpat-', of(20)),
  grafana: [...prefixed('glc_', of(32)), ...prefixed('glsa_', `${of(32)}_${hex(8)}`)],
  groq: prefixed('gsk_', of(52)),
  'hashicorp-vault': [...prefixed('hvs. hvr.', of(90)), ...prefixed('hvb.', of(138))],
  huggingface: prefixed('hf_', of(34, 'kZqLmVtRbWnJ')),
  linear: prefixed('lin_api_', of(32)),
  notion: prefixed('ntn_', of(11, '7305918') + of(35)),
  npm: prefixed('npm_', of(36)),
  openai: [
    ...prefixed('sk-', [of(20), of(20)].join('T3BlbkFJ')),
    ...prefixed('sk-proj- sk-svcacct- sk-admin-', [of(74), of(58)].join('T3BlbkFJ')),
  ],
  privatekey: ['', 'RSA ', 'DSA ', 'EC ', 'OPENSSH ', 'PGP '].map((label) => alone(privateKey(label))),
  sendgrid: prefixed('SG.', `${of(22)}.${of(43)}`),
  shopify: prefixed('shppa_ shpca_ shpat_ shpss_', of(32)),
  slack: [
    ...prefixed('xoxb- xoxp- xapp- xoxa- xoxo- xoxr-', `${of(12, '7305918')}-${of(24)}`),
    ...prefixed('https://hooks.slack.com/services/', `T${of(8)}/B${of(8)}/${of(24)}`),
  ],
  vercel: prefixed('vcp_ vci_ vca_ vcr_ vck_', of(20)),
};
