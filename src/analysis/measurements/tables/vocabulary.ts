/** Lower case and without accents, as the lists below are. An unreadable character is a letter. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("\ufffd", "ʔ")
    .normalize("NFC")
    .toLowerCase();
}

/** Whole words, or anywhere for the scripts that use no spaces. */
function anyOf(words: string, unspaced = ""): RegExp {
  const whole = `(?<!\\p{L})(?:${words.trim().split(/\s+/).join("|")})(?!\\p{L})`;
  return new RegExp([whole, ...unspaced.split(" ").filter(Boolean)].join("|"), "u");
}

export const TIME = anyOf(
  `t time times timestamp elapsed seconds millis tiempo temps tempo zeit tijd tid aika czas cas ido
   timp zaman waktu время час χρονος זמן`,
  "时间 時間 時刻 시간",
);
export const STEP = /^(dt|δ ?t|delta[ _]?t(ime)?|time[ _]?(step|interval|delta)|interval)$/u;
export const FRAME = anyOf("frame frames fotograma bild image quadro кадр", "帧 フレーム");
export const POSITION = anyOf(
  `pos position positions posicion posicao posizione positie posisjon ort paikka sijainti pozycja
   połozenie poloha pozice pozicio pozitie konum posisi положение позиция координата θεση מיקום`,
  "位置 위치",
);
export const DISTANCE = anyOf(
  `s d dist distance distancia distanza abstand entfernung weg strecke afstand avstand displacement
   desplazamiento deplacement deslocamento spostamento odległosc расстояние`,
  "距离 距離 位移 変位 거리",
);
export const HEIGHT = anyOf(
  "h height altura hauteur altezza hohe hoogte høyde hojd højde korkeus wysokosc высота",
  "高度 高さ 높이",
);

/** A column that was worked out from the measured one beside it. */
export const COMPUTED = anyOf(
  "fit fitted model\\p{L}* theor\\p{L}* teor\\p{L}* predicted calculated smoothed ajuste",
);

/** Labels of a trial, and labels of a body. */
export const RUN = anyOf(
  `run trial set dataset latest serie series essai ensayo prueba intento ultimo dernier versuch lauf
   messung messreihe datensatz aktuell prova meting forsøk forsok conjunto`,
);
export const BODY = anyOf(
  `mass masa masse massa cart car glider puck ball body object carro carrito chariot wagen kugel bola
   balle carrello vogn`,
);
/** A column that says which body a row is of. */
export const IDENTITY = anyOf("id body object particle track marker name label cart ball puck");
/** Words that describe a column, and so are not its unit. */
export const DESCRIPTION = anyOf(
  `red blue green yellow left right front back sensor center centre centroid axis
   coord coordinate value raw measured stamp ch channel travell?ed`,
);

/** What else a column may hold, as a message names it. */
export const OTHER_QUANTITIES: [holds: string, name: RegExp, unit?: RegExp][] = [
  [
    "accelerations",
    anyOf(
      "acc\\p{L}* acel\\p{L}* a[xyz] beschleunigung versnelling aksel\\p{L}* ускорение",
      "加速度 가속도",
    ),
    /^[cm]?m ?\/ ?s(\^?2|\/s|\?)/i,
  ],
  [
    "velocities",
    anyOf(
      "v v[xyz] vel veloc\\p{L}* speed vitesse geschwindigkeit snelheid fart hastighe[dt] скорость",
      "速度 속도",
    ),
    /^[cm]?m ?\/ ?s$/i,
  ],
  ["forces", anyOf("f[xyz] force fuerza forca forza kraft kracht сила"), /^N$/],
  ["momenta", anyOf("p[xy] momentum impuls\\p{L}*")],
  ["energies", anyOf("energ\\p{L}* kinetic potential"), /^J$/],
  [
    "angles",
    anyOf("θ\\p{L}? ω theta omega angle angular angulo winkel spin gyro\\p{L}*"),
    /^(rad|°)/,
  ],
  [
    "uncertainties",
    anyOf("err error uncertainty unc sigma σ\\p{L}? std sd δ\\p{L}? delta d[xyt] residual"),
  ],
  ["magnetic fields", anyOf("mag magnetic magnetometer")],
  ["dates", anyOf("date datum fecha")],
  ["pixel counts", anyOf("pixel[xy]")],
];
