import { zoneCity } from './zone-city';

/**
 * The places of the IANA zones that French spells otherwise, most of them as Unicode's CLDR does: Africa, America,
 * Asia, Europe, then the oceans. Intl is no help, since it names a zone by its country ("heure : Belgique").
 */
// prettier-ignore
const PLACES: Partial<Record<string, string>> = {
  Addis_Ababa: 'Addis-Abeba', Algiers: 'Alger', Asmera: 'Asmara', Cairo: 'Le Caire', El_Aaiun: 'Laâyoune',
  Lome: 'Lomé', Mogadishu: 'Mogadiscio', Ndjamena: 'N’Djamena', Sao_Tome: 'São Tomé',

  Araguaina: 'Araguaína', Asuncion: 'Asunción', Barbados: 'la Barbade', Belem: 'Belém', Bogota: 'Bogotá',
  Cancun: 'Cancún', Cayman: 'les îles Caïmans', Ciudad_Juarez: 'Ciudad Juárez', Coral_Harbour: 'Atikokan',
  Cordoba: 'Córdoba', Costa_Rica: 'le Costa Rica', Cuiaba: 'Cuiabá', Curacao: 'Curaçao', Detroit: 'Détroit',
  Dominica: 'la Dominique', Eirunepe: 'Eirunepé', El_Salvador: 'le Salvador', Godthab: 'Nuuk',
  Grenada: 'la Grenade', Guatemala: 'le Guatemala', Guyana: 'le Guyana', Havana: 'La Havane',
  Jamaica: 'la Jamaïque', Lower_Princes: 'Lower Prince’s Quarter', Maceio: 'Maceió', Mazatlan: 'Mazatlán',
  Merida: 'Mérida', Mexico_City: 'Mexico', Miquelon: 'Saint-Pierre-et-Miquelon', Montreal: 'Montréal',
  Noronha: 'Fernando de Noronha', Port_of_Spain: 'Port-d’Espagne', Puerto_Rico: 'Porto Rico',
  Rio_Gallegos: 'Río Gallegos', Santarem: 'Santarém', Santo_Domingo: 'Saint-Domingue', Sao_Paulo: 'São Paulo',
  Scoresbysund: 'Ittoqqortoormiit', St_Barthelemy: 'Saint-Barthélemy', St_Johns: 'Saint-Jean de Terre-Neuve',
  St_Kitts: 'Saint-Christophe', St_Lucia: 'Sainte-Lucie', St_Thomas: 'Saint-Thomas',
  St_Vincent: 'Saint-Vincent', Thule: 'Thulé', Tucuman: 'Tucumán', Ushuaia: 'Ushuaïa',

  Aqtau: 'Aktaou', Aqtobe: 'Aktioubé', Ashgabat: 'Achgabat', Atyrau: 'Atyraou', Baghdad: 'Bagdad',
  Bahrain: 'Bahreïn', Baku: 'Bakou', Barnaul: 'Barnaoul', Beirut: 'Beyrouth', Bishkek: 'Bichkek',
  Chita: 'Tchita', Damascus: 'Damas', Dhaka: 'Dacca', Dubai: 'Dubaï', Dushanbe: 'Douchanbé',
  Famagusta: 'Famagouste', Hebron: 'Hébron', Ho_Chi_Minh: 'Hô Chi Minh-Ville', Hovd: 'Khovd',
  Irkutsk: 'Irkoutsk', Jerusalem: 'Jérusalem', Kabul: 'Kaboul', Kamchatka: 'le Kamtchatka',
  Kathmandu: 'Katmandou', Katmandu: 'Katmandou', Kolkata: 'Calcutta', Krasnoyarsk: 'Krasnoïarsk',
  Kuwait: 'le Koweït', Macau: 'Macao', Manila: 'Manille', Muscat: 'Mascate', Nicosia: 'Nicosie',
  Novokuznetsk: 'Novokouznetsk', Novosibirsk: 'Novossibirsk', Oral: 'Ouralsk', Qatar: 'le Qatar',
  Qostanay: 'Kostanaï', Qyzylorda: 'Kyzylorda', Rangoon: 'Rangoun', Riyadh: 'Riyad',
  Saigon: 'Hô Chi Minh-Ville', Sakhalin: 'Sakhaline', Samarkand: 'Samarcande', Seoul: 'Séoul',
  Singapore: 'Singapour', Tashkent: 'Tachkent', Tbilisi: 'Tbilissi', Tehran: 'Téhéran',
  Ulaanbaatar: 'Oulan-Bator', Urumqi: 'Ürümqi', Yakutsk: 'Iakoutsk', Yangon: 'Rangoun',
  Yekaterinburg: 'Ekaterinbourg', Yerevan: 'Erevan',

  Andorra: 'Andorre', Athens: 'Athènes', Brussels: 'Bruxelles', Bucharest: 'Bucarest', Busingen: 'Büsingen',
  Chisinau: 'Chișinău', Copenhagen: 'Copenhague', Guernsey: 'Guernesey', Isle_of_Man: 'l’île de Man',
  Kyiv: 'Kiev', Lisbon: 'Lisbonne', London: 'Londres', Malta: 'Malte', Moscow: 'Moscou',
  San_Marino: 'Saint-Marin', Tirane: 'Tirana', Ulyanovsk: 'Oulianovsk', Vatican: 'le Vatican',
  Vienna: 'Vienne', Warsaw: 'Varsovie',

  Adelaide: 'Adélaïde', Azores: 'les Açores', Bermuda: 'les Bermudes', Canary: 'les Canaries',
  Cape_Verde: 'le Cap-Vert', Chagos: 'les Chagos', Chatham: 'les îles Chatham', Christmas: 'l’île Christmas',
  Cocos: 'les îles Cocos', Comoro: 'les Comores', DumontDUrville: 'Dumont-d’Urville',
  Easter: 'l’île de Pâques', Efate: 'Éfaté', Enderbury: 'Canton', Faeroe: 'les îles Féroé',
  Faroe: 'les îles Féroé', Fiji: 'les Fidji', Galapagos: 'les Galápagos', Gambier: 'les Gambier',
  Kanton: 'Canton', Kerguelen: 'les Kerguelen', Madeira: 'Madère', Mahe: 'Mahé', Maldives: 'les Maldives',
  Marquesas: 'les Marquises', Mauritius: 'Maurice', Noumea: 'Nouméa', Palau: 'les Palaos', Ponape: 'Pohnpei',
  Reunion: 'La Réunion', South_Georgia: 'Géorgie du Sud', St_Helena: 'Sainte-Hélène', Syowa: 'Showa',
  Truk: 'Chuuk', Wallis: 'Wallis-et-Futuna',
};

const placeOf = (timeZone: string): string => PLACES[timeZone.replace(/.*\//, '')] ?? zoneCity(timeZone);

/** As in a list: "Bruxelles", "Le Caire", "Açores". */
export function frenchPlace(timeZone: string): string {
  return placeOf(timeZone)
    .replace(/^(l[ae]s? |l’)/, '')
    .replace(/^î/, 'Î');
}

/** As after "heure": "de Bruxelles", "d’Alger", "du Caire", "des Açores". */
export function ofFrenchPlace(timeZone: string): string {
  return `de ${placeOf(timeZone)}`
    .replace(/^de [Ll]e /, 'du ')
    .replace(/^de les /, 'des ')
    .replace(/^de (?=[AEÉIOUÜ]|Hé|Hel)/, 'd’')
    .replace(/^(de|du|des) /, '$1\u00a0');
}
