/**
 * What a version 1 link is compressed against: the text that most set-ups have in common. Every
 * link ever made depends on each character, so a change here needs a new version of the link.
 */
export const DICTIONARY = [
  ` the and of is in that with what which before after each speed mass momentum kinetic energy`,
  ` collision impact ball cart velocity Find Measure What How centre of mass`,
  `"assignment":{"version":1,"question":"","locked":[],"hidden":[],"noise":{"seed":`,
  `"dice":[{"position":[0,0],"velocity":[0,0],"angle":0,"spin":0,"arm":0.5,`,
  `"masses":[0.25,0.25,0.25,0.25],"tipRadius":0.05}],"force":{"x":"y":"torque":"inertia":`,
  `"gas":[{"count":100,"radius":0.01,"mass":1,"speed":1,"distribution":"maxwell","region":{`,
  `"explosions":[{"time":1,"energy":1}],"bumper":{"stiffness":1000},"color":"#`,
  `"pins":[{"name":"e = 0.5","scene":"style":0,"showBodies":false}],`,
  `{"scene":{"version":1,"title":"","description":"","duration":10,"startTime":0,`,
  `"gravity":[0,0],"restitution":1,"stick":false,"stuck":[],"track":false,"method":"exact",`,
  `"integrator":"rk4","broadPhase":"auto","leafSize":5,`,
  `"box":{"size":[4,2],"position":[0,0],"velocity":[0,0],"angle":0,"spin":0},`,
  `"balls":[{"position":[-1,0],"velocity":[1,0],"radius":0.1,"mass":1},`,
  `{"position":[0,0],"velocity":[0,0],"radius":0.2,"mass":0.5}],`,
  `"dice":[],"gas":[],"explosions":[]},"pins":[],`,
  `"comparison":{"mode":"runs","beside":null,"sweep":{"parameter":{"kind":"restitution"},`,
  `"from":0,"to":1,"count":5,"spacing":"steps","outcome":"lost","moment":"first impact"},`,
  `"twinGap":0.000001},"view":{"tool":"aim","camera":"flat","arrows":true,`,
  `"momentumArrows":false,"changeArrows":false,"values":false,"centreOfMass":false,`,
  `"forecast":true,"trails":false,"strobe":false,"strobeInterval":0.2,"ruler":false,`,
  `"rulerPoints":null,"protractor":false,"protractorPoints":null,"momentumDiagram":false,`,
  `"kineticEnergy":false,"grid":true,"colorBySpeed":false,"follow":false,"partition":"none",`,
  `"moreDigits":false,"polar":false,"angularMomentum":false},`,
  `"charts":{"momentumPart":"x","momentumView":"bodies","energyView":"bodies",`,
  `"energyUnit":null,"motion":null,"enlarged":null},"referenceFrame":{"kind":"lab"},`,
  `"pivot":[0,0],"timeWindow":null,"selected":[],"studied":null,"inspected":null,`,
  `"showBodyFrames":false,"pauseAtImpacts":false,"tab":"Bodies","sheetOpen":true,`,
  `"speed":1,"time":0}`,
].join("");
